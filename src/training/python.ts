import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { MODELS_FOLDER } from './models-folder';

/** Runs a module of models/training, with the Python that the PYTHON setting names. */
export function runPython(module: string, ...settings: string[]): void {
  const python = process.env.PYTHON ?? 'python3';
  const env = { ...process.env, PYTHONPATH: join(MODELS_FOLDER, 'training') };
  const { status, error } = spawnSync(python, ['-m', module, ...settings], { stdio: 'inherit', env });
  if (status !== 0)
    throw new Error(`${python} failed in ${module}. Is models/training/requirements.txt installed?`, { cause: error });
}
