import tiny_claims as tiny
from tiny_claims import write, written_run


def test_one_seed_gives_the_same_results_through_every_interface(sgdcheck, run_pytest):
    # Enough replicates for several chunks, and two claims that want the same ones.
    many = tiny.SGD + "replicates: 20000\n"
    write(a=many, b=many.replace("norm(theta)", "theta[0]"), c=tiny.KNOWN_FALSE + "replicates: 1024\n")
    for jobs in "12":
        ran = sgdcheck(
            "run", "claims", "--seed=5", f"--jobs={jobs}", f"--out=out{jobs}", f"--cache=cache{jobs}"
        )
        assert ran.exit_code == 0
    assert run_pytest("-n2", "--sgdcheck-seed=5", "--sgdcheck-out=out3", "--sgdcheck-cache=cache3").ret == 0
    assert written_run("out1") == written_run("out2") == written_run("out3")

    sgdcheck("run", "claims", "--seed=6", "--out=other", "--cache=cache1")
    for first, other in zip(written_run("out1")["claims"], written_run("other")["claims"], strict=True):
        assert first["checks"][0]["points"][0]["estimate"] != other["checks"][0]["points"][0]["estimate"]
