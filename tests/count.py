"""Sum the tests inside each program of Meson's logs, and print `N passed, N failed`."""
import json
import re
import sys


def count(result):
    """The tests that passed and failed in one program; one that died counts as a failure."""
    output = result.get("stdout", "") + result.get("stderr", "")
    total = failed = 0
    if match := re.search(r"Checks: (\d+), Failures: (\d+), Errors: (\d+)", output):
        total, failed = int(match[1]), int(match[2]) + int(match[3])
    elif match := re.search(r"^Ran (\d+) tests?", output, re.MULTILINE):
        total = int(match[1])
        failed = min(total, len(re.findall(r"^(?:FAIL|ERROR): ", output, re.MULTILINE)))
    if result["result"] != "OK" or total == 0:
        failed = max(failed, 1)
    return max(total - failed, 0), failed


def main(paths):
    counts = []
    for path in paths:
        with open(path, encoding="utf-8") as log:
            counts += [count(json.loads(line)) for line in log]
    failed = sum(failed for _, failed in counts)
    print(f"{sum(passed for passed, _ in counts)} passed, {failed} failed")
    return 1 if failed or not counts else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
