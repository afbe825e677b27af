export function Steps({ steps }: { steps: string[] }) {
  return (
    <ol className="list-decimal space-y-1.5 ps-5 text-[0.8125rem]">
      {steps.map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
  );
}
