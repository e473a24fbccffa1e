/** Script only draws seeds. All that is made of one is the kernel's. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
