/**
 * The encryption between a phone and the GM's tab: HPKE (RFC 9180), one context each way.
 *
 * The phone knocks with a context for the table's public key, which is in its link, and sends a
 * new public key of its own. The table answers with a context for that, in PSK mode with a secret
 * exported from the first, so only the table can answer. Every later message has the answer's
 * encapsulated secret as its associated data, so a recording is of no use in another session.
 * A context counts its messages, and opens only the next.
 */
import * as hpke from "hpke";

const suite = new hpke.CipherSuite(
  hpke.KEM_DHKEM_P256_HKDF_SHA256,
  hpke.KDF_HKDF_SHA256,
  hpke.AEAD_AES_128_GCM,
);
const { Nenc, Npk } = suite.KEM;
const info = hpke.encode("farway relay 1");
export const KNOCK_BYTES = Nenc + Npk + suite.AEAD.Nt;

/** `open` rejects anything but the other end's next message, and is then as it was. */
export type Line = Record<"seal" | "open", (data: Uint8Array) => Promise<Uint8Array>>;
export type TableKeys = { pair: hpke.KeyPair<CryptoKey>; public: Uint8Array };

const lineOf = (
  to: hpke.SenderContext,
  from: hpke.RecipientContext,
  session: Uint8Array,
): Line => ({
  seal: (data) => to.Seal(data, session),
  open: (data) => from.Open(data, session),
});

const boundTo = async (first: hpke.SenderContext | hpke.RecipientContext) => ({
  info,
  psk: await first.Export(info, 32),
  pskId: info,
});

const digest = async (...parts: Uint8Array[]) =>
  new Uint8Array(await crypto.subtle.digest("SHA-256", new Uint8Array(hpke.concat(...parts))));

export const spelled = (data: Uint8Array) =>
  btoa(String.fromCharCode(...data))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

export const unspelled = (text: string) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));

/** A name for the broker: of a table or, with a knock, of a session. Only a link can make one. */
export const nameOf = async (table: Uint8Array, knock: Uint8Array = new Uint8Array()) =>
  spelled((await digest(table, knock)).subarray(0, 12));

export async function tableKeys(secret: string): Promise<TableKeys> {
  const pair = await suite.DeriveKeyPair(await digest(info, hpke.encode(secret)));
  return { pair, public: await suite.SerializePublicKey(pair.publicKey) };
}

/** `answered` rejects all but the table's answer to this knock, and gives what that said. */
export async function knockAt(table: Uint8Array) {
  const own = await suite.GenerateKeyPair();
  const to = await suite.SetupSender(await suite.DeserializePublicKey(table), { info });
  const sealed = await to.ctx.Seal(await suite.SerializePublicKey(own.publicKey));
  return {
    knock: hpke.concat(to.encapsulatedSecret, sealed),
    async answered(answer: Uint8Array) {
      const session = answer.slice(0, Nenc);
      const from = await suite.SetupRecipient(own, session, await boundTo(to.ctx));
      const line = lineOf(to.ctx, from, session);
      return { line, said: new TextDecoder().decode(await line.open(answer.subarray(Nenc))) };
    },
  };
}

export async function answerTo(knock: Uint8Array, keys: TableKeys, say: string) {
  const from = await suite.SetupRecipient(keys.pair, knock.subarray(0, Nenc), { info });
  const phone = await suite.DeserializePublicKey(await from.Open(knock.subarray(Nenc)));
  const { ctx, encapsulatedSecret } = await suite.SetupSender(phone, await boundTo(from));
  const line = lineOf(ctx, from, encapsulatedSecret);
  return { line, answer: hpke.concat(encapsulatedSecret, await line.seal(hpke.encode(say))) };
}
