#include "editor/ui/panels/timeline/track.h"

#include "editor/core/outline/outline_tree.h"
#include "editor/core/play/plot.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace orb {

namespace {

constexpr double margin = 8;
constexpr double rulerHeight = 18;
constexpr double marksHeight = 20;
constexpr double plotTop = rulerHeight + marksHeight + 4;

QColor colorOf(Mark::What what) {
    return what == Mark::What::Wire    ? theme().play
           : what == Mark::What::Hit   ? theme().dim
           : what == Mark::What::Break ? theme().warning
                                       : theme().danger;
}

QColor faded(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

double peakOf(const Series& series) {
    double peak = 0;
    for (const std::optional<double>& value : series.values) {
        peak = std::abs(value.value_or(0)) > std::abs(peak) ? *value : peak;
    }
    return peak;
}

/// Scales the series to fill `box`. The scale spans at least `leastSpan`, so that noise is not magnified.
void paintSeries(QPainter& painter, const QRectF& box, const std::vector<double>& xs, const Series& series) {
    double least = 0;
    double most = series.leastSpan;
    for (const std::optional<double>& value : series.values) {
        least = std::min(least, value.value_or(0));
        most = std::max(most, value.value_or(0));
    }
    const QPen pen = painter.pen();
    const double nought = box.bottom() + least / (most - least) * box.height();
    painter.setPen(QPen(faded(pen.color(), 90), 1, Qt::DotLine));
    painter.drawLine(QPointF(box.left(), nought), QPointF(box.right(), nought));
    painter.setPen(pen);
    QPolygonF run;
    for (std::size_t i = 0; i <= xs.size(); ++i) {
        if (i < xs.size() && series.values[i]) {
            run << QPointF(xs[i], box.bottom() - (*series.values[i] - least) / (most - least) * box.height());
        } else {
            painter.drawPolyline(std::exchange(run, {}));
        }
    }
}

} // namespace

Track::Track(Workspace& workspace) : workspace_(workspace) {
    setAccessibleName("Timeline");
    setMouseTracking(true);
    setMinimumHeight(static_cast<int>(plotTop));
}

double Track::xOf(std::int64_t step) const {
    return margin + (width() - 2 * margin) * static_cast<double>(step) / static_cast<double>(span());
}

bool Track::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && workspace_.isPlaying()) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Mark* mark = markAt(help->pos());
        QToolTip::showText(
            help->globalPos(),
            plainTip(mark != nullptr ? describe(*mark) : "Drag to rewind · Shift+drag: loop · Wheel: step"),
            this);
        return true;
    }
    return QWidget::event(event);
}

void Track::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().field);
    painter.drawRoundedRect(rect(), 5, 5);
    if (!workspace_.isPlaying()) {
        painter.setPen(theme().dim);
        painter.drawText(
            rect(), Qt::AlignCenter | Qt::TextWordWrap,
            "Press F5 to play. Then drag here to rewind, change values in the Inspector, and play on.");
        return;
    }
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    const Playtest& play = *workspace_.current().play;
    const QRectF band(margin, rulerHeight, xOf(timeline().recording().lastStep()) - margin, marksHeight);
    painter.fillRect(band, theme().raised);
    if (const std::optional<double> done = play.catchingUp()) {
        painter.fillRect(
            QRectF(band.topLeft(), QSizeF((xOf(timeline().position()) - margin) * *done, marksHeight)),
            theme().play);
    }
    if (play.loop) {
        painter.fillRect(QRectF(QPointF(xOf(play.loop->first), 0), QPointF(xOf(play.loop->last), height())),
                         faded(theme().accent, 50));
    }
    paintRuler(painter);
    paintMarks(painter);
    paintPlot(painter);
    const double x = xOf(timeline().position());
    painter.setPen(QPen(theme().accent, 1.5));
    painter.setBrush(theme().accent);
    painter.drawLine(QPointF(x, 2), QPointF(x, height() - 2));
    painter.drawPolygon(QPolygonF({{x - 4, 2}, {x + 4, 2}, {x, 8}}));
}

void Track::mousePressEvent(QMouseEvent* event) {
    if (!workspace_.isPlaying() || event->button() != Qt::LeftButton) {
        return;
    }
    const bool loops = event->modifiers().testFlag(Qt::ShiftModifier);
    const Mark* mark = loops ? nullptr : markAt(event->position());
    loopStart_ = loops ? std::optional(stepAt(event->position().x())) : std::nullopt;
    isScrubbing_ = mark == nullptr;
    if (mark == nullptr) {
        mouseMoveEvent(event);
        return;
    }
    const Mark chosen = *mark;
    workspace_.notify(describe(chosen).toStdString());
    workspace_.runs.steer([&](Playtest& play) { play.seek(chosen.step); });
    if (workspace_.world().contains(chosen.element) && !workspace_.runs.isPlayingElsewhere()) {
        workspace_.document().select(Ids{chosen.element});
    }
}

void Track::mouseMoveEvent(QMouseEvent* event) {
    if (!workspace_.isPlaying()) {
        return;
    }
    setCursor(markAt(event->position()) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        return;
    }
    isScrubbing_ = isScrubbing_ || markAt(event->position()) == nullptr;
    const std::int64_t step = stepAt(event->position().x());
    workspace_.runs.steer([&](Playtest& play) {
        if (isScrubbing_) {
            play.seek(step);
        }
        if (loopStart_) {
            play.loop =
                step == *loopStart_
                    ? std::nullopt
                    : std::optional(Playtest::Loop{std::min(step, *loopStart_), std::max(step, *loopStart_)});
        }
    });
}

void Track::wheelEvent(QWheelEvent* event) {
    if (event->angleDelta().y() != 0) {
        workspace_.runs.steer([&](Playtest& play) { play.skip(event->angleDelta().y() > 0 ? -1 : 1); });
    }
}

std::int64_t Track::span() const {
    std::int64_t steps = std::max<std::int64_t>(timeline().runtime().stepsIn(5), 2);
    while (steps < timeline().recording().lastStep()) {
        steps += steps / 2;
    }
    return steps;
}

std::int64_t Track::stepAt(double x) const {
    return std::clamp<std::int64_t>(
        std::llround((x - margin) / (width() - 2 * margin) * static_cast<double>(span())), 0,
        timeline().recording().lastStep());
}

const Mark* Track::markAt(QPointF point) const {
    constexpr double reach = 4;
    const Mark* best = nullptr;
    const auto rank = [&](const Mark& mark) {
        return std::pair(mark.what, -std::abs(xOf(mark.step) - point.x()));
    };
    for (const Mark& mark : timeline().recording().marks()) {
        const bool isUnder =
            point.y() >= rulerHeight && point.y() <= plotTop && std::abs(xOf(mark.step) - point.x()) <= reach;
        best = isUnder && (best == nullptr || rank(mark) > rank(*best)) ? &mark : best;
    }
    return best;
}

QString Track::describe(const Mark& mark) const {
    const Element* element = workspace_.world().find(mark.element);
    const std::string name = element != nullptr         ? captionOf(workspace_.world(), *element)
                             : mark.element == Id::None ? "A Constraint"
                                                        : "An Element of the run";
    const Wire* wire = element != nullptr ? findWire(*element, mark.wire) : nullptr;
    const std::string what =
        mark.what == Mark::What::Wire
            ? fmt::format("{}: {}", name, wire != nullptr ? captionOf(*wire) : "a Wire acts")
        : mark.what == Mark::What::Error ? mark.text
        : mark.what == Mark::What::Break ? name + " breaks"
                                         : fmt::format("{} is hit, by {:.0f} px/s", name, mark.speed);
    return toQString(fmt::format("{:.2f} s: {}", timeline().recording().frameAt(mark.step).seconds, what));
}

void Track::paintRuler(QPainter& painter) const {
    constexpr double leastGap = 56;
    const Runtime& runtime = timeline().runtime();
    int seconds = 1;
    for (const int each : {1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 36'000}) {
        seconds = each;
        if (xOf(runtime.stepsIn(each)) - margin >= leastGap) {
            break;
        }
    }
    for (int time = 0; runtime.stepsIn(time) <= span(); time += seconds) {
        const double x = std::round(xOf(runtime.stepsIn(time))) + 0.5;
        painter.setPen(theme().line);
        painter.drawLine(QPointF(x, 4), QPointF(x, rulerHeight));
        painter.setPen(theme().dim);
        painter.drawText(QPointF(x + 7, 13),
                         seconds < 60 ? QString("%1 s").arg(time) : QString("%1 min").arg(time / 60));
    }
}

void Track::paintMarks(QPainter& painter) const {
    painter.setPen(QPen(theme().accent, 2));
    for (const auto& [step, input] : timeline().inputs()) {
        if (const auto* key = std::get_if<KeyChange>(&input); key != nullptr && key->isDown) {
            painter.drawLine(QPointF(xOf(step), rulerHeight + marksHeight - 4),
                             QPointF(xOf(step), rulerHeight + marksHeight - 1));
        }
    }
    painter.setPen(Qt::NoPen);
    for (const Mark::What what : {Mark::What::Hit, Mark::What::Wire, Mark::What::Break, Mark::What::Error}) {
        painter.setBrush(colorOf(what));
        double last = -infinity;
        for (const Mark& mark : timeline().recording().marks()) {
            const QPointF at(xOf(mark.step), rulerHeight + marksHeight / 2);
            if (mark.what != what || std::abs(at.x() - last) < 3) {
                continue;
            }
            last = at.x();
            if (what == Mark::What::Wire) {
                painter.drawPolygon(
                    QPolygonF({at + QPointF(-3, -5), at + QPointF(5, 0), at + QPointF(-3, 5)}));
            } else if (what == Mark::What::Hit) {
                painter.drawEllipse(at, 2.5, 2.5);
            } else {
                painter.drawPolygon(QPolygonF(
                    {at - QPointF(5, 0), at - QPointF(0, 6), at + QPointF(5, 0), at + QPointF(0, 6)}));
            }
        }
    }
}

void Track::paintPlot(QPainter& painter) const {
    constexpr double pixelsBetweenValues = 2;
    const Recording& recording = timeline().recording();
    const std::int64_t stride =
        std::max<std::int64_t>(std::llround(static_cast<double>(span()) * pixelsBetweenValues / width()), 1);
    std::vector<std::int64_t> steps;
    std::vector<double> xs;
    for (std::int64_t step = 0; step <= recording.lastStep(); step += stride) {
        steps.push_back(step);
        xs.push_back(xOf(step));
    }
    steps.push_back(timeline().position());
    const Id chosen = workspace_.document().selection().single();
    const World& shown = workspace_.current().shownWorld();
    const std::vector<Series> all =
        plotOf(recording, shown.contains(chosen) ? shown : workspace_.world(), chosen, steps);
    const QRectF box(margin, plotTop + 18, width() - 2 * margin, height() - plotTop - 24);
    if (all.empty()) {
        painter.setPen(theme().faint);
        painter.drawText(QRectF(0, plotTop, width(), height() - plotTop), Qt::AlignCenter,
                         "Click a Body or a Joint to plot it");
    }
    const std::array colors{theme().accent, theme().play.lighter(theme().isDark ? 130 : 100),
                            theme().warning};
    double x = margin + 4;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const std::optional<double>& now = all[i].values.back();
        const QString legend = toQString(fmt::format(
            "{} {} {}  (peak {})", all[i].name, now ? brief(*now) : "–", all[i].unit, brief(peakOf(all[i]))));
        painter.setPen(QPen(colors[i], 1.5));
        painter.drawText(QPointF(x, plotTop + 10), legend);
        x += 220;
        if (box.height() > 0) {
            paintSeries(painter, box, xs, all[i]);
        }
    }
}

} // namespace orb
