import { Component, type ReactNode } from "react";
import { PageHeading } from "@/ui/PageHeading";
import { Problem } from "@/ui/Problem";

interface Props {
  title: string;
  error?: Error | null;
  children?: ReactNode;
}

export function MessageScreen({ title, error = null, children }: Props) {
  return (
    <>
      <PageHeading title={title}>{children}</PageHeading>
      <Problem error={error} />
    </>
  );
}

export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    if (!this.state.error) return this.props.children;
    return (
      <MessageScreen title="The page ran into a fault" error={this.state.error}>
        Load it again. A comparison that has started carries on.
      </MessageScreen>
    );
  }
}
