import { createECDH, createHash, createPrivateKey, createPublicKey, hkdfSync } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compactDecrypt, CompactEncrypt } from "jose";
import type { Demo } from "./demo";

const P256_ORDER = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n;
/** The binding, the ticket and the pad's seed. */
const BEFORE_SHARE = 32 + 32 + 16;

const toNumber = (bytes: Buffer) => BigInt(`0x${bytes.toString("hex")}`);

/** As Java writes a number: the fewest bytes that leave the sign bit clear. */
function signedBytes(number: bigint) {
  const length = Math.floor(number.toString(2).length / 8) + 1;
  return Buffer.from(number.toString(16).padStart(2 * length, "0"), "hex");
}

function envelopeKeyOf(scalar: string) {
  const seed = signedBytes(toNumber(Buffer.from(scalar, "base64url")));
  const wide = toNumber(Buffer.from(hkdfSync("sha256", seed, "", "blindstrand envelope key", 48)));
  const d = Buffer.from(((wide % (P256_ORDER - 1n)) + 1n).toString(16).padStart(64, "0"), "hex");
  const curve = createECDH("prime256v1");
  curve.setPrivateKey(d);
  const point = curve.getPublicKey();
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  return createPrivateKey({
    format: "jwk",
    key: { kty: "EC", crv: "P-256", x, y, d: d.toString("base64url") },
  });
}

/** Acts as the administrator of one of the demo's nodes, who has its data folder. */
export async function nodeAdministrator({ folder }: Demo, { url, token }: Demo["helper"]) {
  const node = await fetch(`${url}/api/v1/node`, { headers: { authorization: `Bearer ${token}` } });
  const { fingerprint } = (await node.json()) as { fingerprint: string };
  const pem = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && readdirSync(join(folder, entry.name)).includes("identity.pem"))
    .map(({ name }) => readFileSync(join(folder, name, "identity.pem")))
    .find((text) => {
      const spki = createPublicKey(text).export({ format: "der", type: "spki" });
      return createHash("sha256").update(spki).digest("hex") === fingerprint;
    });
  if (!pem) throw new Error(`No identity.pem of ${url} is in ${folder}`);
  const key = envelopeKeyOf(createPrivateKey(pem).export({ format: "jwk" }).d ?? "");
  const open = async (envelope: string) => Buffer.from((await compactDecrypt(envelope, key)).plaintext);
  return {
    fingerprint,
    open,
    shareIn: async (envelope: string) => (await open(envelope)).subarray(BEFORE_SHARE),
    seal: (content: Uint8Array) =>
      new CompactEncrypt(content)
        .setProtectedHeader({ alg: "ECDH-ES", enc: "A256GCM" })
        .encrypt(createPublicKey(key)),
  };
}

export type NodeAdministrator = Awaited<ReturnType<typeof nodeAdministrator>>;
