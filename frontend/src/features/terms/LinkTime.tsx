import type { Plan } from "@client";
import { useStored } from "@/lib/useStored";
import { timeInWords } from "./words";

export function LinkTime({ plan }: { plan: Plan }) {
  const [speed, setSpeed] = useStored("link-megabits", "100");
  const megabits = Number(speed);
  return (
    <>
      <label className="link-speed">
        On a link of{" "}
        <input
          type="number"
          min={0}
          step="any"
          value={speed}
          onChange={(event) => setSpeed(event.target.value)}
        />{" "}
        Mbit/s
      </label>
      {megabits > 0
        ? `: ${timeInWords(plan, megabits)}, or longer with a slow node or long round trips.`
        : "."}
    </>
  );
}
