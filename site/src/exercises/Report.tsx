import { useState } from "preact/hooks";
import { faultOf } from "../engine/refusal";

/** Runs a button's action, and draws what came of it: the sentence that it returns, or its error. */
export function useReport() {
  const [last, setLast] = useState({ text: "", failed: false });

  async function attempt(action: () => Promise<string>) {
    setLast({ text: "", failed: false });
    try {
      setLast({ text: await action(), failed: false });
    } catch (error) {
      setLast({ text: faultOf(error).message, failed: true });
    }
  }

  const report = (
    <>
      <p role="status" class="report">
        {!last.failed && last.text}
      </p>
      {last.failed && <Failure message={last.text} />}
    </>
  );
  return { attempt, report };
}

/** Unlike the lab's alert, this has no id, so both can be on show. */
export function Failure({ message }: { message: string }) {
  return (
    <p role="alert" class="alert">
      {message}
    </p>
  );
}
