export function Reference() {
  return (
    <details class="reference">
      <summary>Language and API</summary>
    </details>
  );
}
