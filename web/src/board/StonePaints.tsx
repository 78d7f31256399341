/** The gradients that give stones their depth. Rendered once, and shared by every board. */
export function StonePaints() {
  return (
    <svg class="stone-paints" aria-hidden="true">
      <radialGradient id="black-stone" cx=".36" cy=".3" r=".72">
        <stop offset="0" stop-color="#74767c" />
        <stop offset=".22" stop-color="#414247" />
        <stop offset=".6" stop-color="#1b1b1e" />
        <stop offset="1" stop-color="#070708" />
      </radialGradient>
      <radialGradient id="white-stone" cx=".38" cy=".32" r=".76">
        <stop offset="0" stop-color="#fff" />
        <stop offset=".45" stop-color="#f7f6f1" />
        <stop offset=".82" stop-color="#dcd9d0" />
        <stop offset="1" stop-color="#bdb9ae" />
      </radialGradient>
      <radialGradient id="stone-shadow">
        <stop offset=".7" stop-color="#2b1702" stop-opacity=".55" />
        <stop offset=".86" stop-color="#2b1702" stop-opacity=".2" />
        <stop offset="1" stop-color="#2b1702" stop-opacity="0" />
      </radialGradient>
    </svg>
  );
}
