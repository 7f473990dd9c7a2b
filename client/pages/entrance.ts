// Leads to the main game in Spanish, unless the visitor prefers another language that we have.
// The mark asks that page to go on to the game last played: see features/play/entrance.ts.
const links = [...document.querySelectorAll<HTMLAnchorElement>("[data-entrance]")];
const preferred = navigator.languages
  .map((tag) => links.find((link) => link.lang === tag.toLowerCase().split("-")[0]))
  .find(Boolean);

const mark = links.length > 1 ? "#continue" : "#continue-here";
location.replace(`${(preferred ?? links[0])?.href}${location.search}${mark}`);

export {};
