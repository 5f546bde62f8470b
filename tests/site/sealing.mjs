// The promises of the relay's encryption. test_relay.py runs this.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answerTo,
  knockAt,
  tableKeys,
} from "../../web/src/site/relay/sealing.ts";

const bytes = (text) => new TextEncoder().encode(text);
const keys = await tableKeys("the GM's secret");

async function session() {
  const { knock, answered } = await knockAt(keys.public);
  const { line: table, answer } = await answerTo(knock, keys, "version");
  const { line: phone, said } = await answered(answer);
  assert.equal(said, "version");
  return { knock, answer, table, phone };
}

test("a message opens once, in its turn, and at the other end only", async () => {
  const { table, phone } = await session();
  for (const [from, to] of [
    [phone, table],
    [table, phone],
  ]) {
    const [first, second] = [
      await from.seal(bytes("1")),
      await from.seal(bytes("2")),
    ];
    await assert.rejects(from.open(first));
    await assert.rejects(to.open(second));
    assert.deepEqual(await to.open(first), bytes("1"));
    await assert.rejects(to.open(first));
    assert.deepEqual(await to.open(second), bytes("2"));
  }
});

test("a change to any byte is refused, and spoils nothing", async () => {
  const changes = (data) =>
    [...data.keys()].map((at) => data.with(at, data[at] ^ 1));
  const { knock, answered } = await knockAt(keys.public);
  for (const bad of changes(knock))
    await assert.rejects(answerTo(bad, keys, ""));
  const { line: table, answer } = await answerTo(knock, keys, "version");
  for (const bad of changes(answer)) await assert.rejects(answered(bad));
  const sealed = await (await answered(answer)).line.seal(bytes("Fire"));
  for (const bad of changes(sealed)) await assert.rejects(table.open(bad));
  assert.deepEqual(await table.open(sealed), bytes("Fire"));
});

test("another seat with the same link can neither read nor forge", async () => {
  const [ana, bo] = [await session(), await session()];
  await assert.rejects(bo.phone.open(await ana.table.seal(bytes("Ana's key"))));
  await assert.rejects(ana.table.open(await bo.phone.seal(bytes("Concede"))));
  await assert.rejects(ana.phone.open(await bo.phone.seal(bytes("You lose"))));
});

test("only the table of the link can answer, and only for this knock", async () => {
  const { knock, answered } = await knockAt(keys.public);
  await assert.rejects(answerTo(knock, await tableKeys("another secret"), ""));
  await assert.rejects(answered((await session()).answer));
});

test("a whole recorded session does nothing at a table that has been reloaded", async () => {
  const { knock, phone } = await session();
  const recorded = await phone.seal(bytes("Hello"));
  const { line } = await answerTo(
    knock,
    await tableKeys("the GM's secret"),
    "version",
  );
  await assert.rejects(line.open(recorded));
});
