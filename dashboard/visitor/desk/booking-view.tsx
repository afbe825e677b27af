import { BookingFlow } from "../booking/booking-flow";
import { callAsVisitor } from "../caller";

export default function BookingView({ agentId }: { agentId: string }) {
  return <BookingFlow agentId={agentId} call={callAsVisitor(agentId)} />;
}
