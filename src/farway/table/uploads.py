"""What the GM's page sends, within a limit."""

from fastapi import HTTPException, Request


async def body_of(request: Request, most: int, what: str, limit: str) -> bytes:
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > most:
            raise HTTPException(413, f"{what} holds at most {limit}.")
    return bytes(data)
