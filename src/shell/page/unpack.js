// Starts an exported game, whose script is compressed to keep the file small. This one is inlined as it stands.

(async () => {
  const packed = atob(document.getElementById("script")?.textContent ?? "");
  const bytes = new Blob([Uint8Array.from(packed, (letter) => letter.charCodeAt(0))]);
  const text = await new Response(bytes.stream().pipeThrough(new DecompressionStream("gzip"))).text();
  document.body.append(Object.assign(document.createElement("script"), { text }));
})().catch(() => {
  const loading = document.getElementById("loading");
  loading?.querySelector("[role=status]")?.replaceChildren(loading.dataset.failure ?? "");
});
