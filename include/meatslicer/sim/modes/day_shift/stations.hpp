#pragma once

#include "meatslicer/sim/basics.hpp"

#include <variant>
#include <vector>

// The piece of work in hand at each kind of station. All are worked with the four directions, Fire and Use.
namespace meatslicer::sim::day_shift {

struct Cell {
    int column = 0;
    int row = 0;
    MEATSLICER_FIELDS(column, row)

    friend bool operator==(const Cell&, const Cell&) = default;
};

/// Choose the cell on the slip, and key in the figure a digit at a time. It goes wherever the cursor is at the last.
struct Spreadsheet {
    static constexpr int columns = 5;
    static constexpr int rows = 5;
    static constexpr int digits = 5;

    Cell cursor;
    Cell wanted;
    int figure = 0;
    int typed = 0;
    /// The digit after which the cursor slips by one, or zero.
    int drifts_after = 0;
    MEATSLICER_FIELDS(cursor, wanted, figure, typed, drifts_after)
};

/// Hold Fire to copy. When it jams, find the tray that it wants.
struct Photocopier {
    static constexpr std::array<std::string_view, 5> trays{"1", "2", "2A", "3", "3B"};

    int copies_left = 0;
    /// From 0 to 1: the copy that is being made.
    double pass = 0;
    /// It jams with this many left.
    int jams_at = 0;
    bool jammed = false;
    /// Places in `trays`.
    int wanted = 0;
    int chosen = 0;
    /// From top to bottom, which is no order at all.
    std::array<int, 5> order{0, 1, 2, 3, 4};
    /// The seconds until the chosen tray, which was pulled, is back in.
    double tray_out = 0;
    MEATSLICER_FIELDS(copies_left, pass, jams_at, jammed, wanted, chosen, order, tray_out)
};

/// Fire lifts a staple, which shows the way that it is bent. Pull that way before the sheet tears.
struct Staples {
    std::vector<Side> bends;
    int pulled = 0;
    bool lifted = false;
    /// The seconds for which it has been lifted.
    double strain = 0;
    /// The seconds until a torn bundle is back.
    double reprinting = 0;
    MEATSLICER_FIELDS(bends, pulled, lifted, strain, reprinting)
};

/// Slide the sheet, and cut. Places are pixels from the guide; the blade falls at `Office::guide_error`.
struct Guillotine {
    /// Of the line that is to be cut along.
    double line = 0;
    double speed = 0;
    /// The seconds for which the blade has been coming down, once it is.
    std::optional<double> falling;
    MEATSLICER_FIELDS(line, speed, falling)
};

/// Rub left and right in turn. Use turns the bag over.
struct BagRoll {
    bool opens_here = false;
    bool turned_over = false;
    int rubs = 0;
    int rubs_needed = 1;
    /// -1 for left and 1 for right, or 0.
    int last_rub = 0;
    /// The seconds until it has been turned.
    double turning = 0;
    MEATSLICER_FIELDS(opens_here, turned_over, rubs, rubs_needed, last_rub, turning)
};

struct Sleeve {
    /// The catalogue numbers on the sleeve and on the disc inside.
    int label = 0;
    int disc = 0;
    /// From 0 to 1: how far the disc is out.
    double out = 0;
    MEATSLICER_FIELDS(label, disc, out)
};

/// Choose a sleeve, hold Up to slide its disc out, and Fire to report it.
struct Archive {
    std::vector<Sleeve> sleeves;
    int chosen = 0;
    MEATSLICER_FIELDS(sleeves, chosen)
};

/// In the order of `StationKind`.
using Task = std::variant<Spreadsheet, Photocopier, Staples, Guillotine, BagRoll, Archive>;

struct SpreadsheetRules {
    double drift_chance = 0;
    /// The seconds between digits, at the quickest.
    double keystroke = 0;
    MEATSLICER_FIELDS(drift_chance, keystroke)
};

struct PhotocopierRules {
    int copies = 1;
    /// The seconds for a copy, and for a tray.
    double pass = 1;
    double tray = 0;
    MEATSLICER_FIELDS(copies, pass, tray)
};

struct StaplesRules {
    int count = 1;
    /// The seconds after which a lifted staple tears the sheet, and those that the bundle then takes.
    double tears_after = 1;
    double reprint = 0;
    MEATSLICER_FIELDS(count, tears_after, reprint)
};

struct GuillotineRules {
    /// How far the guide is off, to one side or the other.
    Span error;
    /// A cut this near to the line is clean.
    double tolerance = 0;
    /// How far the sheet can slide each way, and how fast.
    double travel = 1;
    double speed = 0;
    double stroke = 0;
    MEATSLICER_FIELDS(error, tolerance, travel, speed, stroke)
};

struct BagRollRules {
    Span rubs{1, 1};
    double turn = 0;
    MEATSLICER_FIELDS(rubs, turn)
};

struct ArchiveRules {
    int sleeves = 2;
    /// The seconds that a disc takes to come out.
    double slide = 1;
    MEATSLICER_FIELDS(sleeves, slide)
};

struct StationRules {
    /// The seconds for which finished work stays in view.
    double pause = 0;
    /// The rage of a wrong tray or a torn sheet, as a share of a botch's.
    double setback = 0;
    SpreadsheetRules spreadsheet;
    PhotocopierRules photocopier;
    StaplesRules staples;
    GuillotineRules guillotine;
    BagRollRules bag_roll;
    ArchiveRules archive;
    MEATSLICER_FIELDS(pause, setback, spreadsheet, photocopier, staples, guillotine, bag_roll, archive)
};

MEATSLICER_ENUM(Verdict, open, clean, botched)

/// The butcher is locked in place at a station.
struct Sitting {
    /// A place in the site's `stations`.
    int station = 0;
    Verdict verdict = Verdict::open;
    /// The seconds until the next piece, once there is a verdict; before that, until the next key counts.
    double wait = 0;
    /// The direction that was held on the last tick, and for how long.
    std::optional<Side> leaning;
    double leant_for = 0;
    MEATSLICER_FIELDS(station, verdict, wait, leaning, leant_for)
};

/// One of the site's stations.
struct Workplace {
    /// The pieces that wait, the one in hand included.
    int backlog = 0;
    /// It is left as it was when the butcher gets up, so that nobody can walk away from a jam.
    std::optional<Task> task;
    /// The work in hand has had a setback, and so is no relief when it is done.
    bool soured = false;
    MEATSLICER_FIELDS(backlog, task, soured)
};

} // namespace meatslicer::sim::day_shift
