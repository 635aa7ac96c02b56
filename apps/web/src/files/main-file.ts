/**
 * The main one of several files that were chosen together: the map or the project, not a tileset, level file or image
 * that it names.
 */
export async function mainFile(files: readonly File[]): Promise<File> {
  const level = files.find(({ name }) => /\.(tmx|tmj|ldtk|ya?ml)$/i.test(name));
  if (level !== undefined) return level;
  for (const file of files.filter(({ name }) => /\.json$/i.test(name))) {
    if ((await file.text()).includes('"layers"')) return file;
  }
  return files[0];
}
