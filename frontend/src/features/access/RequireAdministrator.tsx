import { Outlet } from "react-router";
import { PageHeading } from "@/ui/PageHeading";
import { useSession } from "./session";

export function RequireAdministrator() {
  // While a session has lapsed, the page is hidden and keeps what was typed.
  if (useSession()?.role !== "member") return <Outlet />;
  return (
    <PageHeading title="For administrators only">
      Ask an administrator of this node to add or change an account, or to look something up in the audit log.
    </PageHeading>
  );
}
