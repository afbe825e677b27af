import { CircleAlert } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/states";
import { EXTENSION_PATH } from "@/shared/paths/admin";
import { useDashboard } from "./use-dashboard";

/** A server of another version may send what a view cannot draw, which would leave the popup blank. */
export class WhenBroken extends Component<{ children: ReactNode }, { isBroken: boolean }> {
  override state = { isBroken: false };

  static getDerivedStateFromError = () => ({ isBroken: true });

  override render() {
    if (!this.state.isBroken) return this.props.children;
    return <Advice onBack={() => this.setState({ isBroken: false })} />;
  }
}

function Advice({ onBack }: { onBack: () => void }) {
  const openDashboard = useDashboard();
  return (
    <div role="alert" className="flex grow">
      <EmptyState
        icon={CircleAlert}
        title="The extension can't show this"
        hint="It may need updating. Your dashboard has the version that fits your server."
      >
        <Button variant="primary" onClick={() => openDashboard(EXTENSION_PATH)}>
          Get the extension
        </Button>
        <Button onClick={onBack}>Go back</Button>
      </EmptyState>
    </div>
  );
}
