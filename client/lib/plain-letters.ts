/** In lower case, and without accents. */
export const plainLetters = (text: string): string =>
  text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
