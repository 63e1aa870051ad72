import { Navigate } from "react-router";
import { RequireAdministrator } from "@/features/access/RequireAdministrator";
import { RequireSession } from "@/features/access/RequireSession";
import { SignIn } from "@/features/access/SignIn";
import { AccountPage } from "@/pages/AccountPage";
import { AccountsPage } from "@/pages/AccountsPage";
import { AgreementPage } from "@/pages/AgreementPage";
import { AgreementsPage } from "@/pages/AgreementsPage";
import { AnswerPage } from "@/pages/AnswerPage";
import { AuditPage } from "@/pages/AuditPage";
import { ClusterPage } from "@/pages/ClusterPage";
import { ClusterChangesPage, ClustersPage } from "@/pages/ClustersPage";
import { ComparisonPage } from "@/pages/ComparisonPage";
import { DatasetPage } from "@/pages/DatasetPage";
import { DatasetsPage } from "@/pages/DatasetsPage";
import { HomePage } from "@/pages/HomePage";
import { JoinNetworkPage } from "@/pages/JoinNetworkPage";
import { JoinPage } from "@/pages/JoinPage";
import { MakeNetworkPage } from "@/pages/MakeNetworkPage";
import { NetworkPage } from "@/pages/NetworkPage";
import { NetworksPage } from "@/pages/NetworksPage";
import { NodePage } from "@/pages/NodePage";
import { OfferPage } from "@/pages/OfferPage";
import { ProposePage } from "@/pages/ProposePage";
import { ReceiptPage } from "@/pages/ReceiptPage";
import { RecordPage } from "@/pages/RecordPage";
import { ErrorPage } from "./ErrorPage";
import { Layout } from "./Layout";
import { NodeLayout } from "./NodeLayout";

export const routes = [
  { path: "sign-in", element: <SignIn /> },
  {
    element: (
      <RequireSession>
        <Layout />
      </RequireSession>
    ),
    errorElement: <ErrorPage />,
    children: [
      { index: true, element: <HomePage /> },
      { path: "propose", element: <ProposePage /> },
      { path: "answer", element: <AnswerPage /> },
      { path: "comparisons/:id", element: <ComparisonPage /> },
      { path: "agreements", element: <AgreementsPage /> },
      { path: "agreements/offer", element: <OfferPage /> },
      { path: "agreements/join", element: <JoinPage /> },
      { path: "agreements/:id", element: <AgreementPage /> },
      { path: "networks", element: <NetworksPage /> },
      { path: "networks/new", element: <MakeNetworkPage /> },
      { path: "networks/join", element: <JoinNetworkPage /> },
      { path: "networks/:id", element: <NetworkPage /> },
      { path: "clusters", element: <ClustersPage /> },
      { path: "clusters/changes", element: <ClusterChangesPage /> },
      { path: "clusters/:name", element: <ClusterPage /> },
      { path: "datasets", element: <DatasetsPage /> },
      { path: "datasets/:id", element: <DatasetPage /> },
      { path: "datasets/:id/records/:index", element: <RecordPage /> },
      {
        path: "node",
        element: <NodeLayout />,
        children: [
          { index: true, element: <NodePage /> },
          { path: "receipts", element: <ReceiptPage /> },
          { path: "account", element: <AccountPage /> },
          {
            element: <RequireAdministrator />,
            children: [
              { path: "accounts", element: <AccountsPage /> },
              { path: "audit", element: <AuditPage /> },
            ],
          },
        ],
      },
      { path: "*", element: <Navigate to="/" replace /> },
    ],
  },
];
