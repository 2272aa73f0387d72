// What the game is called. A fork changes both, and draws its own logo.svg.

export const NAME = "Headwater";
/** What its storage keys and the files that it saves start with. Every game on itch.io shares one storage. */
export const PREFIX = "headwater";
