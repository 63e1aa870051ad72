const MAX_NAME_LENGTH = 200;

/** As much of a file's name as the node keeps. */
export const nameOfFile = ({ name }: File) => Array.from(name).slice(0, MAX_NAME_LENGTH).join("");
