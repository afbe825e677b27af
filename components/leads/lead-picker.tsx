import { useId, useState } from "react";
import { useList } from "@/components/session/queries";
import { PagedList } from "@/components/ui/paged-list";
import { SearchField } from "@/components/ui/search-field";
import { type Lead, listLeadsContract } from "@/shared/contracts/leads/leads";

interface Props {
  agentId: string;
  exceptId: string | null;
  chosen?: Lead;
  onChoose: (lead: Lead) => void;
}

/** Picks the lead that is the same person as someone else. */
export function LeadPicker({ agentId, exceptId, chosen, onChoose }: Props) {
  const group = useId();
  const [search, setSearch] = useState("");
  const leads = useList(listLeadsContract, { agentId, search });
  const nobody = <p className="p-3 text-ink-muted">No other lead matches.</p>;
  return (
    <>
      <SearchField label="Search leads" value={search} onChange={setSearch} />
      <div
        role="radiogroup"
        aria-label="The same person"
        className="h-56 shrink-0 overflow-y-auto rounded-control border"
      >
        <PagedList
          query={leads}
          loadingLabel="Loading leads"
          failureTitle="Failed to fetch customer leads"
          empty={nobody}
        >
          {(rows) => {
            const others = rows.filter((each) => each.leadId !== exceptId);
            if (others.length === 0) return nobody;
            return others.map((each) => (
              <label
                key={each.leadId}
                className="grid cursor-pointer grid-cols-[auto_1fr] items-center gap-x-3 px-3 py-2 hover:bg-raised"
              >
                <input
                  type="radio"
                  name={group}
                  checked={each.leadId === chosen?.leadId}
                  onChange={() => onChoose(each)}
                  className="row-span-2 size-4 accent-accent"
                />
                <span className="truncate font-medium">{each.name ?? "No name given"}</span>
                <span className="truncate text-xs text-ink-muted">
                  {[each.email, each.phone].filter(Boolean).join(" · ")}
                </span>
              </label>
            ));
          }}
        </PagedList>
      </div>
    </>
  );
}
