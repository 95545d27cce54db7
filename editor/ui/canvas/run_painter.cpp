#include "editor/ui/canvas/run_painter.h"

#include "editor/ui/canvas/paint_values.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

#include <QPainter>

namespace orb {

namespace {

/// More marks of one kind than this would be a smear, and slow.
constexpr int mostRunMarks = 1500;

QPolygonF toPolygon(const Points& points) {
    QPolygonF polygon;
    std::ranges::transform(points, std::back_inserter(polygon), toPoint);
    return polygon;
}

class RunPainter {
public:
    RunPainter(QPainter& painter, const QRectF& canvas, Playtest& play, const LayerMaps& toCanvas)
        : painter_(painter), canvas_(canvas.adjusted(-200, -200, 200, 200)), world_(play.world()),
          toCanvas_(toCanvas), frame_(play.timeline()->recording().frameAt(play.timeline()->position())) {}

    void paintGhost(const World& ghost) {

        forBodiesInView(ghost, [&](const Element& body, const Transform& map) {
            const Element* now = world_.find(body.id);
            const bool differs = now == nullptr || distance(now->position, body.position) > 1 ||
                                 std::abs(angleOfBody(*now) - angleOfBody(body)) > 1;
            if (differs) { // Dark round light shows on any background.
                painter_.setPen(QPen(QColor(40, 24, 90, 200), 4));
                painter_.setBrush(QColor(130, 100, 255, 110));
                paintShapes(ghost, body, map);
                painter_.setPen(QPen(Qt::white, 1.5, Qt::DashLine));
                painter_.setBrush(Qt::NoBrush);
                paintShapes(ghost, body, map);
            }
            return differs;
        });
    }

    void paintSleep() {
        painter_.setPen(QPen(QColor(120, 150, 255), 1.25));
        painter_.setBrush(QColor(20, 30, 90, 140));
        forBodiesInView(world_, [&](const Element& body, const Transform& map) {
            if (body.as<Body>().asleep) {
                paintShapes(world_, body, map);
            }
            return body.as<Body>().asleep;
        });
    }

    void paintVelocities() {
        constexpr double secondsAhead = 0.2;
        constexpr double longest = 400;
        painter_.setBrush(Qt::NoBrush);
        forBodiesInView(world_, [&](const Element& body, const Transform& map) {
            const Vec2 reach = map.vector(body.as<Body>().velocity * secondsAhead);
            if (length(reach) < 3) {
                return false;
            }
            const Vec2 way = normalized(reach);
            const Vec2 tip = map(body.position) + way * std::min(length(reach), longest);
            const Vec2 side = perpendicular(way) * 3.5;
            for (const QPen& pen : {QPen(QColor(0, 0, 0, 120), 3.5), QPen(QColor(90, 240, 160), 1.5)}) {
                painter_.setPen(pen);
                painter_.drawPolyline(
                    toPolygon({map(body.position), tip, tip - way * 7 + side, tip, tip - way * 7 - side}));
            }
            return true;
        });
    }

    void paintContacts() {
        const Transform map = toCanvas_(cameraSpaceOf(world_));
        painter_.setPen(QPen(QColor(0, 0, 0, 160), 1));
        painter_.setBrush(QColor(255, 90, 220));
        int count = 0;
        for (const PackedPoint point : frame_.contacts) {
            if (const QPointF at = toPoint(map(point.unpacked()));
                canvas_.contains(at) && ++count <= 4 * mostRunMarks) {
                painter_.drawEllipse(at, 3, 3);
            }
        }
    }

    /// Paints a dot on each Joint, sized by its share of the greatest load. A breakable Joint's dot goes from
    /// green to red as it nears its breaking force.
    void paintLoads() {
        constexpr int mostLabels = 40;
        double greatest = 1;
        for (const JointSample& sample : *frame_.joints) {
            greatest = std::max<double>(greatest, sample.force);
        }
        QRegion labelled;
        int count = 0;
        for (const JointSample& sample : *frame_.joints) {
            const Element* joint = world_.find(sample.id);
            const QPointF at = toPoint(toCanvas_(joint != nullptr ? joint->parent : cameraSpaceOf(world_))(
                sample.anchorA.unpacked()));
            if (!canvas_.contains(at) || ++count > mostRunMarks) {
                continue;
            }
            const double limit = joint != nullptr ? joint->as<Joint>().maxForce : infinity;
            const double radius = 3 + 3 * sample.force / greatest;
            const double load = sample.force > 0 ? std::min(sample.force / limit, 1.0) : 0;
            painter_.setPen(QPen(QColor(0, 0, 0, 160), 1));
            painter_.setBrush(QColor::fromHsvF(static_cast<float>(1 - load) / 3, 0.8F, 1));
            painter_.drawEllipse(at, radius, radius);
            const QString text = QString::number(sample.force, 'f', 0);
            const QRect box(at.toPoint() + QPoint(-4, -27),
                            QSize(painter_.fontMetrics().horizontalAdvance(text) + 8, 15));
            if (count <= mostLabels && !labelled.intersects(box)) {
                labelled += box;
                painter_.fillRect(box, QColor(24, 26, 31, 210));
                painter_.setPen(Qt::white);
                painter_.drawText(box, Qt::AlignCenter, text);
            }
        }
    }

private:
    /// Calls `paint` for the Bodies in view. `paint` returns true if it drew anything.
    void forBodiesInView(const World& world,
                         const std::function<bool(const Element&, const Transform&)>& paint) const {
        int count = 0;
        for (const Layer& layer : world.settings.layers) {
            if (!layer.visible || world_.settings.layerOf(layer.space) == nullptr) {
                continue;
            }
            const Transform map = toCanvas_(layer.space);
            for (const Element* body : world.children(layer.space)) {
                if (count < mostRunMarks && body->is<Body>() && body->as<Body>().enabled &&
                    canvas_.contains(toPoint(map(body->position)))) {
                    count += paint(*body, map) ? 1 : 0;
                }
            }
        }
    }

    void paintShapes(const World& world, const Element& body, const Transform& map) {
        for (const Element* shape : shapesOf(world, body.id)) {
            const QPolygonF contour = toPolygon((map * localFrame(body)).map(contourOf(*shape, 24)));
            shape->as<Shape>().hasArea() ? painter_.drawPolygon(contour) : painter_.drawPolyline(contour);
        }
    }

    QPainter& painter_;
    QRectF canvas_;
    const World& world_;
    const LayerMaps& toCanvas_;
    const Recording::Frame& frame_;
};

} // namespace

void paintRun(QPainter& painter, const QRectF& canvas, Playtest& play, const Options& options,
              const LayerMaps& toCanvas) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = painter.font();
    small.setPixelSize(10);
    painter.setFont(small);
    RunPainter run(painter, canvas, play, toCanvas);
    if (const World* ghost = play.ghost()) {
        run.paintGhost(*ghost);
    }
    for (const auto& [isOn, paint] : {std::pair(options.showsSleep, &RunPainter::paintSleep),
                                      std::pair(options.showsLoads, &RunPainter::paintLoads),
                                      std::pair(options.showsContacts, &RunPainter::paintContacts),
                                      std::pair(options.showsVelocities, &RunPainter::paintVelocities)}) {
        if (isOn) {
            (run.*paint)();
        }
    }
    painter.restore();
}

void paintTrails(QPainter& painter, const World& world, const std::vector<Trail>& trails,
                 const LayerMaps& toCanvas) {
    constexpr qsizetype pointsBetweenDots = 15;
    constexpr double shortest =
        10; // In pixels of the screen. A shorter path would only be a blot on its Body.
    const bool isCrowd = trails.size() > 4;
    painter.save();
    painter.setOpacity(isCrowd ? 0.45 : 1);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Trail& trail : trails) {
        const Element* body = world.find(trail.body);
        if (body == nullptr) {
            continue;
        }
        const QPolygonF line = toPolygon(toCanvas(body->parent).map(trail.points));
        if (std::max(line.boundingRect().width(), line.boundingRect().height()) < shortest) {
            continue;
        }
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen :
             {QPen(QColor(0, 0, 0, 130), isCrowd ? 2 : 3.5), QPen(Qt::white, isCrowd ? 1 : 1.5)}) {
            painter.setPen(pen);
            painter.drawPolyline(line);
        }
        painter.setPen(QColor(0, 0, 0, 110));
        painter.setBrush(Qt::white);
        for (qsizetype i = pointsBetweenDots; !isCrowd && i < line.size(); i += pointsBetweenDots) {
            painter.drawEllipse(line[i], 2.5, 2.5);
        }
    }
    painter.restore();
}

} // namespace orb
