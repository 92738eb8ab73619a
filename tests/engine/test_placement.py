from dataclasses import replace

import numpy as np
import pytest

from benchmarks.placement import PAPER, Home, placed, simulated_error_m
from custom_components.roomprint.engine.errors import InputError
from custom_components.roomprint.engine.geometry import distances_to_segments, edges, inside
from custom_components.roomprint.engine.placement import Socket, place
from custom_components.roomprint.engine.placement_cost import Cost, fingerprint_gaps
from custom_components.roomprint.engine.site import Door, Room, Site, Source

ROOM = Site(bounds=(0, 0, 7, 4))
TWO_ROOMS = Home((4, 4), (2, 1, 1)).site()


@pytest.mark.parametrize("site", [ROOM, Home((7, 4), (1, 1, 1)).site()], ids=["bounds", "drawn"])
def test_three_nodes_beat_the_papers_layout_in_an_independent_simulation(site):
    ours, papers = (
        simulated_error_m(
            Home((7, 4), (1, 1, 1)), layout, noise_db=4, shadow_db=2, trials=range(60)
        )
        for layout in (placed(site, 3), PAPER)
    )
    assert ours <= 0.88 * papers


def test_each_objective_wins_by_its_own_measure():
    xy = np.mgrid[0.25:7:0.5, 0.25:4:0.5].reshape(2, -1).T
    near = np.linalg.norm(xy[:, None] - xy, axis=2) < 0.75

    def dissimilarity(placement):
        nodes = np.array([(node.x, node.y) for node in placement.sources])
        dbm = -20 * np.log10(np.linalg.norm(xy[:, None] - nodes, axis=2).clip(0.7))
        return np.linalg.norm(dbm[:, None] - dbm, axis=2)[near].sum()

    by_error, by_paper = place(ROOM, 3), place(ROOM, 3, objective="dissimilarity")
    assert by_error.after.mean_m < by_paper.after.mean_m
    assert dissimilarity(by_paper) > dissimilarity(by_error)


@pytest.mark.parametrize("objective", ["error", "dissimilarity"])
def test_the_shortcut_for_one_more_node_gives_the_full_cost(objective):
    x = np.arange(40.0)
    dbm = -25 * np.log10(np.abs(x[::4, None] - x) + 1)
    probes = np.arange(0, 40, 3)
    apart_m = np.abs(x[probes, None] - x).clip(0.4)
    cost = Cost(objective, dbm, probes, apart_m, fingerprint_gaps(dbm[:1], probes))
    full = cost.of_sets(np.array([(5, more) for more in range(10)]))
    np.testing.assert_allclose(cost.of_one_more(np.array([5])), full, rtol=0.01)


def test_nodes_go_by_the_walls_of_drawn_rooms():
    corners = ((0, 0), (8, 0), (8, 3), (3, 3), (3, 8), (0, 8))
    nodes = place(Site(rooms=(Room("hall", 2, corners),)), 4).sources
    xy = np.array([(node.x, node.y) for node in nodes])
    assert {(node.room, node.floor) for node in nodes} == {("hall", 2)}
    assert inside(xy, corners).all()
    assert distances_to_segments(xy, edges(corners)).min(axis=1).max() <= 0.5


def test_no_node_goes_in_a_doorway():
    site = replace(TWO_ROOMS, doors=(Door(0, (4, 0), (4, 4)),))
    assert all(abs(node.x - 4) > 0.5 for node in place(site, 8).sources)


def test_walls_change_the_signals():
    node = (Source("a", x=0.5, y=2, floor=0),)
    walled, open_plan = (
        place(replace(site, sources=node), 0)
        for site in (TWO_ROOMS, Home((8, 4), (1, 1, 1)).site())
    )
    assert walled.before.mean_m < 0.95 * open_plan.before.mean_m


def test_the_next_node_goes_to_the_floor_that_has_none():
    downstairs = (Source("Node1", x=0.5, y=0.5, floor=0), Source("b", x=5.5, y=3.5, floor=0))
    placement = place(replace(Home((6, 4), (1, 1, 2)).site(), sources=downstairs), 1)
    assert [(node.id, node.floor) for node in placement.sources] == [("node2", 1)]
    assert placement.after.mean_m < placement.before.mean_m
    assert [c[:3] for c in placement.before.cells] == [c[:3] for c in placement.after.cells]


def test_a_node_known_only_by_its_room_counts():
    site = replace(TWO_ROOMS, sources=(Source("a", room="0-0-0"),))
    assert place(site, 0).before.mean_m < place(TWO_ROOMS, 0).before.mean_m


def test_only_free_sockets_are_used_and_each_once():
    site = replace(TWO_ROOMS, sources=(Source("a", x=0.1, y=0, floor=0),))
    sockets = [Socket(0, 0, 0), Socket(0, 8, 4), Socket(0, 8, 4), Socket(0, 0, 1)]
    nodes = place(site, 2, sockets=sockets).sources
    assert [(n.x, n.y, n.room) for n in nodes] == [(0, 1, "0-0-0"), (8, 4, "1-0-0")]
    with pytest.raises(InputError, match="Too few free sockets for 3 more nodes: there are 2"):
        place(site, 3, sockets=sockets)


def test_the_same_site_gives_the_same_places():
    assert place(TWO_ROOMS, 2) == place(TWO_ROOMS, 2)


@pytest.mark.parametrize("objective", ["error", "dissimilarity"])
def test_a_site_of_one_cell_takes_a_node(objective):
    assert len(place(Site(bounds=(0, 0, 0.1, 0.1)), 1, objective=objective).sources) == 1


@pytest.mark.parametrize(
    ("site", "count", "message"),
    [(Site(), 1, "nowhere to place"), (ROOM, -1, "from 0 to 64"), (ROOM, 65, "from 0 to 64")],
)
def test_what_cannot_be_placed_is_refused(site, count, message):
    with pytest.raises(InputError, match=message):
        place(site, count)
