import { useMemo, type ReactElement } from 'react';
import { encode } from 'uqr';

/** What the largest code holds, with the least error correction. */
export const MAX_QR_CHARACTERS = 2953;
const QUIET_ZONE = 4;

/** Black on white in both themes, since some cameras read no other way. */
export function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { size, path } = useMemo(() => {
    const code = encode(text, { ecc: 'L', border: QUIET_ZONE });
    const squares = code.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size: code.size, path: squares.join('') };
  }, [text]);
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shapeRendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
