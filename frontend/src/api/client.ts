import {
  AccessApi,
  AccountsApi,
  AgreementSharingApi,
  AgreementsApi,
  AuditApi,
  ClusterReportsApi,
  ClustersApi,
  ComparisonsApi,
  Configuration,
  DatasetsApi,
  DisclosuresApi,
  EvidenceApi,
  FoldersApi,
  HistoryApi,
  InboxApi,
  InvitationsApi,
  MetadataApi,
  NetworkSharingApi,
  NetworksApi,
  NodeApi,
  PanelsApi,
  PartnersApi,
  PolicyApi,
  QueriesApi,
  ReceiptsApi,
  RecordDisclosuresApi,
  WebhooksApi,
} from "@client";
import { ApiProblem, readProblem } from "./problem";
import { fetchWithProgress } from "./uploadProgress";

let csrfToken = "";

export function setCsrfToken(token: string | undefined) {
  csrfToken = token ?? "";
}

const configuration = new Configuration({
  apiKey: () => csrfToken,
  fetchApi: fetchWithProgress,
  middleware: [
    {
      onError: () =>
        Promise.reject(
          new ApiProblem(0, "Your node does not answer. Check that it is running, then try again."),
        ),
      post: async ({ response }) => {
        if (!response.ok) throw await readProblem(response);
      },
    },
  ],
});

/** Every call rejects with an {@link ApiProblem} when it is refused or the node is out of reach. */
export const api = {
  access: new AccessApi(configuration),
  accounts: new AccountsApi(configuration),
  agreementSharing: new AgreementSharingApi(configuration),
  agreements: new AgreementsApi(configuration),
  audit: new AuditApi(configuration),
  clusterReports: new ClusterReportsApi(configuration),
  clusters: new ClustersApi(configuration),
  comparisons: new ComparisonsApi(configuration),
  datasets: new DatasetsApi(configuration),
  disclosures: new DisclosuresApi(configuration),
  evidence: new EvidenceApi(configuration),
  folders: new FoldersApi(configuration),
  history: new HistoryApi(configuration),
  inbox: new InboxApi(configuration),
  invitations: new InvitationsApi(configuration),
  metadata: new MetadataApi(configuration),
  networkSharing: new NetworkSharingApi(configuration),
  networks: new NetworksApi(configuration),
  node: new NodeApi(configuration),
  panels: new PanelsApi(configuration),
  partners: new PartnersApi(configuration),
  policy: new PolicyApi(configuration),
  queries: new QueriesApi(configuration),
  receipts: new ReceiptsApi(configuration),
  recordDisclosures: new RecordDisclosuresApi(configuration),
  webhooks: new WebhooksApi(configuration),
};

export const eventsUrl = () => `${location.origin.replace(/^http/, "ws")}${configuration.basePath}/events`;
