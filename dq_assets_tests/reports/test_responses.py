"""Incidents, and the times to acknowledge and to resolve them."""

HOUR = 3600


def times(count, median, longest):
    return {"incidents": count, "median": median * HOUR, "longest": longest * HOUR}


def test_times_are_of_the_incidents_that_someone_could_have_answered(story):
    story.watch()
    #           0         1         2         3
    #           0123456789012345678901234567890123
    story.load("3131133333311133313313333113333311")
    story.collect(10)  # The backfill finds two that are over.
    story.act("ack", story.groups()[0].id, 10.5)
    story.collect(11, 12)
    story.act("ack", story.groups()[2].id, 12.5)  # After half an hour.
    story.collect(13, 14, 15, 16, 17, 18, 19)  # That one lasts three hours, and the next, one.
    story.act("ack", story.groups()[3].id, 19.5)  # Too late to be an answer.
    story.collect(20, 21)
    story.act("reject", story.groups()[4].id, 21.25)
    story.collect(30)  # One came and went during downtime.
    story.collect(31, 32, 33, 34)

    report = story.report(34)
    assert report["incidents"] == {
        "opened": 4,
        "outcomes": {"active": 1, "resolved": 2, "dismissed": 1, "retired": 0},
        "found_over": 3,
        "unacknowledged": 2,
        "to_acknowledge": times(2, 0.375, 0.5),
        "to_resolve": times(2, 2, 3),
        "active_now": [
            {
                "id": story.groups()[-1].id,
                "opened_at": "2026-03-03T09:00:00+00:00",
                "is_acknowledged": False,
            }
        ],
    }
    assert report["health"]["tables"][0]["incidents"]["to_resolve"] == times(2, 2, 3)
    today = story.report(34, "--days", 1)["incidents"]
    assert (today["opened"], today["found_over"], today["to_resolve"]) == (1, 1, None)
    said = story.dq("report", now=story.time(34)).output
    assert "Time to resolve: median 2h, longest 3h, over 2 incidents." in said


def test_a_fault_that_the_backfill_finds_going_on_is_timed_from_then(story):
    story.watch()
    story.load("3311111111133")
    story.collect(10, 11, 12)
    assert story.report(12)["incidents"]["to_resolve"] == times(1, 2, 2)


def test_judging_history_again_opens_nothing(story):
    story.watch()
    story.load("4424244244444")
    story.collect(1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
    story.watch(min=3)
    story.collect(11)
    found = story.report(11)["incidents"]
    assert (found["opened"], found["found_over"], found["to_resolve"]) == (0, 3, None)


def test_a_group_counts_once_and_ends_when_it_is_mended_or_closed(story):
    total = {"type": "sum", "column": "amount", "monitor": {"min": 20}}
    story.watch({"rows": {"type": "row_count", "monitor": {"min": 2}}, "total": total})
    story.load("33313333111")
    story.collect(3, 4)
    story.load("2", first=3)
    story.collect(5, 6, 7, 8, 9)
    story.act("close", story.groups()[1].id, 9.5)
    story.collect(10, 11)
    assert [len(group.members) for group in story.groups()] == [2, 2]
    found = story.report(11)["incidents"]
    assert (found["opened"], found["to_acknowledge"]) == (2, times(1, 0.5, 0.5))
    assert found["to_resolve"] == times(2, 0.75, 1)


def test_a_rejection_that_is_undone_is_no_end(story):
    story.watch()
    story.load("33311333")
    story.collect(3, 4)
    story.act("reject", 1, 4.25)
    story.act("ack", 1, 4.5)
    story.collect(5, 6)
    found = story.report(6)["incidents"]
    assert (found["to_acknowledge"], found["to_resolve"]) == (times(1, 0.25, 0.25), times(1, 2, 2))
