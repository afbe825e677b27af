import { CircleAlert } from "lucide-react";
import { useEffect, useRef } from "react";
import { Link, useNavigate, useSearchParams } from "react-router";
import { useAction } from "@/components/session/queries";
import { buttonClass } from "@/components/ui/button";
import { EmptyState, Spinner } from "@/components/ui/states";
import { toast } from "@/components/ui/toasts";
import { finishChannelSignInContract, listChannelsContract } from "@/shared/contracts/channels";
import { CHANNELS_PATH, forAgent } from "@/shared/paths/admin";

/** Where a provider sends the owner back to, with a code for the server. */
export default function SignedInScreen() {
  const navigate = useNavigate();
  const { code, state } = Object.fromEntries(useSearchParams()[0]);
  const { mutate, error } = useAction(finishChannelSignInContract, {
    refreshes: [listChannelsContract],
    async onSuccess({ label, agentId }) {
      toast.success(`${label} is connected`);
      await navigate(forAgent(CHANNELS_PATH, agentId), { replace: true });
    },
  });

  const spentCode = useRef<string>(undefined);
  useEffect(() => {
    if (code && state && spentCode.current !== code) mutate({ code, state });
    spentCode.current = code;
  }, [code, state, mutate]);

  if (code && state && !error) return <Spinner label="Connecting" />;
  return (
    <EmptyState
      icon={CircleAlert}
      title="Not connected"
      hint={error?.message ?? "Access was not allowed."}
    >
      <Link to={CHANNELS_PATH} className={buttonClass()}>
        Back to Channels
      </Link>
    </EmptyState>
  );
}
