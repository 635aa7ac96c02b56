/** Whether the user last acted by pointer. Someone on the keyboard must not have the focus taken away. */
export const lastInput = { wasPointer: true };

for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => Object.assign(lastInput, { wasPointer: type === "pointerdown" }), { capture: true });
}
