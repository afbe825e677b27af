/** What the server put in the page. Each entry knows the shape that its own pages get. */
export const pageData: unknown = JSON.parse(
  document.getElementById("page-data")?.textContent ?? "{}",
);
