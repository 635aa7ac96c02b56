/** Gradescope runs this once, as root on Ubuntu, to build its image. */
export const SETUP = `#!/usr/bin/env bash
set -e
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y g++ default-jdk-headless python3 nodejs
`;

/** Gradescope copies this to /autograder, beside the folders source, submission and results. */
export const RUN_AUTOGRADER = String.raw`#!/usr/bin/env python3
# Written by Bearings. Builds the submission, runs it on each case, and gives one point for each right answer.
import json
import os
import re
import resource
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent
SOURCE = ROOT / "source"
SETTINGS = json.loads((SOURCE / "settings.json").read_text(encoding="utf-8"))
STACK_BYTES = 256 << 20
FILE_BYTES = 256 << 20
BUILD_SECONDS = 60
SHOWN_CHARACTERS = 1500
NOBODY = 65534


def confine():
    """The submission gets a large stack, but not the rights to change the checker or the results."""
    hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
    resource.setrlimit(resource.RLIMIT_STACK, (STACK_BYTES if hard < 0 else min(STACK_BYTES, hard), hard))
    resource.setrlimit(resource.RLIMIT_FSIZE, (FILE_BYTES, FILE_BYTES))
    if os.geteuid() == 0:
        os.setgroups([])
        os.setgid(NOBODY)
        os.setuid(NOBODY)


def run(command, folder, seconds, stdin=b""):
    """Returns the exit status, or None after a timeout, and what was printed on the two streams."""
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as errors:
        given.write(stdin)
        given.seek(0)
        os.fchmod(given.fileno(), 0o644)
        env = {"PATH": os.defpath + os.pathsep + os.environ["PATH"], "LANG": "C.UTF-8"}
        child = subprocess.Popen([str(word) for word in command], cwd=folder, env=env, stdin=given, stdout=out,
                                 stderr=errors, preexec_fn=confine, start_new_session=True)
        try:
            status = child.wait(seconds)
        except subprocess.TimeoutExpired:
            status = None
        try:
            os.killpg(child.pid, signal.SIGKILL)
        except ProcessLookupError:
            pass
        child.wait()
        out.seek(0)
        errors.seek(0)
        return status, out.read(), errors.read(SHOWN_CHARACTERS)


def shown(data):
    return data[:SHOWN_CHARACTERS].decode("utf-8", "replace")


def open_folder(parent):
    folder = Path(tempfile.mkdtemp(dir=parent))
    folder.chmod(0o777)
    return folder


def commands_for(code, built):
    """Returns the command that builds the files in a folder, and a function that then gives the one that runs them."""
    def files(*endings):
        found = (path for path in code.rglob("*") if path.suffix.lower() in endings and path.name[0] != ".")
        return sorted(found, key=lambda path: (path.stem.lower() != "main", path))

    def java_class():
        mains = (path for path in built.rglob("*.class") if b"\0\4main" in path.read_bytes())
        return ".".join(min(mains, default=built / "Main").relative_to(built).with_suffix("").parts)

    c, cpp, java, python, script = files(".c"), files(".cpp", ".cc", ".cxx"), files(".java"), files(".py"), files(".js", ".cjs", ".mjs")
    if c or cpp:
        return ["g++" if cpp else "gcc", "-w", "-O2", *c, *cpp, "-o", built / "main", "-lm"], lambda: [built / "main"]
    if java:
        public = re.search(rb"^public\s+(?:final\s+)?class\s+(\w+)", java[0].read_bytes(), re.M)
        if public and len(java) == 1:
            os.rename(java[0], code / (public[1].decode() + ".java"))
        return ["javac", "-d", built, *files(".java")], lambda: ["java", "-Xss128m", "-cp", built, java_class()]
    if python:
        return ["true"], lambda: ["python3", python[0]]
    if script:
        return ["true"], lambda: ["node", "--stack-size=60000", script[0]]
    return None, None


def fault_in(case, command, checker, work):
    """Returns what is wrong with the program on one case, or nothing."""
    given = SOURCE / "cases" / (case["name"] + ".in")
    folder = open_folder(work)
    if SETTINGS.get("inputFile"):
        (folder / SETTINGS["inputFile"]).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(given, folder / SETTINGS["inputFile"])
    status, output, errors = run(command, folder, case["seconds"], given.read_bytes())
    if status is None:
        return "The program was still running after %g s." % case["seconds"]
    if status != 0:
        return "The program ended with status %d, not 0.\n%s" % (status, shown(errors))
    if SETTINGS.get("outputFile"):
        written = folder / SETTINGS["outputFile"]
        if written.is_symlink() or not written.is_file():
            return "The program did not write %s." % SETTINGS["outputFile"]
        output = written.read_bytes()
    status = subprocess.run([checker, given, given.with_suffix(".ans"), "%s/" % work], input=output).returncode
    if status == 42:
        return ""
    if status != 43:
        raise RuntimeError("the checker failed on %s" % given)
    return "%s\nInput:\n%s\nOutput:\n%s" % ((work / "judgemessage.txt").read_text(), shown(given.read_bytes()), shown(output))


def grade(work):
    work.chmod(0o755)
    checker, code, built = work / "checker", work / "code", open_folder(work)
    subprocess.run(["g++", "-O2", SOURCE / "checker.cpp", "-o", checker], check=True)
    shutil.copytree(ROOT / "submission", code, symlinks=True)
    subprocess.run(["chmod", "-R", "a+rX", code], check=True)
    build, command = commands_for(code, built)
    if build is None:
        return {"score": 0, "output": "The submission has no file in C, C++, Java, Python or JavaScript."}
    status, _, errors = run(build, code, BUILD_SECONDS)
    if status != 0:
        return {"score": 0, "output": "The submission does not compile.\n" + shown(errors)}
    faults = [(case, fault_in(case, command(), checker, work)) for case in SETTINGS["cases"]]
    return {"tests": [{"name": "Case %(name)s: %(height)d rows, %(width)d columns" % case, "score": int(not fault),
                       "max_score": 1, "output": fault} for case, fault in faults]}


with tempfile.TemporaryDirectory() as scratch:
    results = {"output_format": "text", **grade(Path(scratch))}
(ROOT / "results").mkdir(exist_ok=True)
(ROOT / "results" / "results.json").write_text(json.dumps(results))
`;
