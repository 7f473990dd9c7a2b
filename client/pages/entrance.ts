// Leads to the main game in Spanish, unless the visitor prefers another language that we have.
// The mark asks that page to go on to the game last played: see arrival.ts.
const links = [...document.querySelectorAll<HTMLAnchorElement>("[data-entrance]")];
const preferred = navigator.languages
  .map((tag) => links.find((link) => link.lang === tag.toLowerCase().split("-")[0]))
  .find(Boolean);

location.replace(`${(preferred ?? links[0])?.href}${location.search}#continue`);

export {};
