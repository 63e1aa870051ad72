import type {
  Agreement,
  AgreementPreview,
  Comparison,
  Dataset,
  Estimate,
  Finding,
  Lab,
  LabNetwork,
  NetworkMember,
  Plan,
  Preview,
  Session,
  Terms,
} from "@client";

export const AT = new Date("2026-01-02T03:04:05Z");
export const OWN_LAB: Lab = { name: "Lab A", fingerprint: "a".repeat(64) };
export const OTHER_LAB: Lab = { name: "Lab B", fingerprint: "b".repeat(64) };
export const INVITATION = "blindstrand1_example";
export const PLAN: Plan = { scheme: "boolean", minBytes: 2e6, maxBytes: 2e6 };

export const ADMINISTRATOR: Session = {
  user: "admin",
  role: "administrator",
  hasPassword: true,
  needsCurrentPassword: true,
};

export const numbered = (prefix: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${prefix}-${index + 1}`);

export const recordsOf = (names: string[], length: number) => names.map((name) => ({ name, length }));

export const dataset = (change: Partial<Dataset> = {}): Dataset => ({
  id: "dataset-1",
  name: "Gene",
  format: "fasta",
  kind: "nucleotide",
  records: [{ name: "gene", length: 100 }],
  notices: [],
  createdAt: AT,
  ...change,
});

export const estimate = (terms: Terms = {}, change: Partial<Estimate> = {}): Estimate => ({
  terms,
  plan: PLAN,
  total: { comparisons: 1, pairs: 1, minBytes: 1, maxBytes: 1, seconds: 1, text: "1 B, about 1 second" },
  responderLengths: [100],
  notices: [],
  disclosure: { bits: 7, spentBits: 0, allowed: true },
  ...change,
});

export const preview = (change: Partial<Preview> = {}): Preview => ({
  terms: {},
  proposer: OTHER_LAB,
  proposerLengths: [100],
  partnerStanding: { status: "new" },
  expiresAt: AT,
  ...change,
});

export const comparison = (change: Partial<Comparison> = {}): Comparison => ({
  id: "comparison-1",
  role: "proposer",
  state: "succeeded",
  terms: {},
  datasetName: "Gene",
  partner: OTHER_LAB,
  proposerLengths: [100],
  responderLengths: [100],
  progress: { bytes: 0, totalBytes: 0 },
  createdAt: AT,
  ...change,
});

export const finding = (severity: string, text: string, field?: string, code = "some-code"): Finding => ({
  code,
  severity,
  text,
  field,
});

const LINKS = { metric: "snp-distance", reveal: { what: "links", threshold: 5 } };

export const agreementPreview = (change: Partial<AgreementPreview> = {}): AgreementPreview => ({
  terms: LINKS,
  holder: OTHER_LAB,
  records: 40,
  expiresAt: new Date(2031, 5, 30, 12),
  notices: [],
  ...change,
});

export const agreement = (change: Partial<Agreement> = {}): Agreement => ({
  id: "agreement-1",
  side: "querier",
  state: "active",
  terms: LINKS,
  partnerName: OTHER_LAB.name,
  partnerFingerprint: OTHER_LAB.fingerprint,
  records: 40,
  spentBits: 0,
  partnerRecordsPerWeek: 1000,
  pauseAtLinks: 100,
  comparisons: 0,
  pairs: 0,
  newLinks: 0,
  notices: [],
  createdAt: AT,
  expiresAt: new Date(2031, 5, 30, 12),
  ...change,
});

export const member = (letter: string, change: Partial<NetworkMember> = {}): NetworkMember => ({
  name: `Lab ${letter.toUpperCase()}`,
  fingerprint: letter.repeat(64),
  url: `https://${letter}.example.org`,
  state: "active",
  bytes: 0,
  findings: [],
  ...change,
});

export const network = (change: Partial<LabNetwork> = {}): LabNetwork => ({
  id: "network-1",
  name: "Listeria",
  terms: LINKS,
  coordinator: OTHER_LAB,
  isCoordinator: false,
  state: "active",
  version: 7,
  signedAt: AT,
  needsConsent: false,
  membership: {
    datasetId: "dataset-1",
    shareLinkedNames: false,
    partnerRecordsPerWeek: 1000,
    pauseAtLinks: 100,
    expiresAt: new Date(2031, 5, 30, 12),
    syncEveryHours: 24,
  },
  members: [member("a", { state: "self" }), member("b")],
  findings: [],
  notices: [],
  createdAt: AT,
  ...change,
});
