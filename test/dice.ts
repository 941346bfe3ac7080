/** Dice that fall as listed, and fail the test if more are thrown. */
export function loaded(...faces) {
  return () => {
    if (faces.length === 0) throw new Error('More dice were thrown than the test expected');
    return faces.shift();
  };
}
