export const HELP = `Redraft, a writing tutor for learners of English

Usage
  redraft [--port N]               Serve the tutor on this computer (default port 4173)
  redraft assess FILE              Print one JSON line for each text, in input order
  redraft scorm --out FILE.zip     Write a SCORM package for a learning platform
  redraft site --out FOLDER        Write the static site, for any web host
  redraft html [--out FILE.html]   Write the whole tutor as one file (default redraft.html)
  redraft --help | --version

assess
  FILE             .jsonl, .txt, a class file (.csv, .tsv, .xlsx, .docx, .zip, a hand-in),
                   or - for JSON lines on standard input
  --quick          Leave out the large reader: the same scores, and the small model's hints
  --explain        Add why each flagged place has a hint, or has none
  --jobs N         Texts assessed at once (default: the cores, up to 8, as memory allows)
  An input line    {"id": "7", "text": "...", "prompt": "...", "genre": "letter", "author": "a12"}
                   Only "text" is required.

scorm
  --task FILE      A task file from the teacher's desk, or a task's link (default: free writing)
  --standard S     1.2 (default) or 2004
  --target LEVEL   Grade the level against a target, A1 to C2 (default: grade completion)
  --hosted URL     Write a thin package that frames the copy of Redraft at URL

scorm and html
  --reader         Include the large reader, which makes the file several times larger

Exit status
  0 done, 1 a text or file could not be read, 2 wrong usage

The models are for non-commercial, educational use.`;
