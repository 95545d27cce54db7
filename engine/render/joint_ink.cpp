#include "engine/render/joint_ink.h"

#include "engine/model/placement/placement.h"

namespace orb {

namespace {

/// Returns the points of an arc of at most a whole turn.
Points arc(Vec2 centre, double radius, double fromDegrees, double sweep) {
    sweep = std::clamp(sweep, -360.0, 360.0);
    const int steps = 1 + static_cast<int>(std::abs(sweep) / 10);
    Points points;
    for (int i = 0; i <= steps; ++i) {
        points.push_back(centre + direction(fromDegrees + sweep * i / steps) * radius);
    }
    return points;
}

/// The size of a Joint's dot, in interface pixels. A chain's hinges are small, so that its links still show.
double dotSize(const World& world, const Joint& joint, double zoom) {
    double room = 8;
    for (const Id end : {joint.bodyA, joint.bodyB}) {
        const double arm = distance(world.at(end).position, joint.pivot);
        room =
            joint.type == JointType::Pivot && !joint.isLimited() && arm > 4 ? std::min(room, arm / 7) : room;
    }
    return std::clamp(room * zoom, 1.5, 4.5);
}

class Glyph {
public:
    Glyph(Pen& pen, const World& world, const Element& element, const Transform& toPicture)
        : pen_(pen), world_(world), element_(element), joint_(element.as<Joint>()), view_(toPicture),
          a_(toPicture(anchorsOf(world, element).a)), b_(toPicture(anchorsOf(world, element).b)),
          size_(dotSize(world, joint_, toPicture.xAxis.x / pen.pixelRatio())),
          unit_(size_ * pen.pixelRatio()), dial_(jointDialRadius * unit_ / 4.5) {}

    void paint() {
        switch (joint_.type) {
        case JointType::Pin:
            pen_.line(a_, b_);
            pen_.stamp(Stamp::Dot, a_, size_);
            break;
        case JointType::Slide:
            paintSlide();
            break;
        case JointType::Pivot:
            paintPivot();
            return;
        case JointType::Groove:
            paintGroove();
            break;
        case JointType::Spring:
            paintCoil(a_, b_, 8);
            paintTick(a_, slideDirection({a_, b_}), joint_.restLength);
            pen_.stamp(Stamp::Dot, a_, size_);
            break;
        case JointType::Weld:
            paintWeld();
            return;
        case JointType::Piston:
            paintPiston();
            return;
        case JointType::Wheel:
            paintWheel();
            return;
        case JointType::Motor:
            paintMotor();
            return;
        case JointType::Pulley:
            paintPulley();
            break;
        case JointType::Gear:
            paintGear();
            return;
        }
    }

private:
    bool isDriven() const { return joint_.motorForce > 0 && joint_.motorSpeed != 0; }

    Vec2 along(Vec2 start, Vec2 heading, double pixels) const {
        return start + heading * (std::clamp(pixels, -range::span.most, range::span.most) * view_.xAxis.x);
    }

    void paintTick(Vec2 start, Vec2 heading, double pixels) {
        const Vec2 at = along(start, heading, pixels);
        const Vec2 tick = perpendicular(heading) * (1.5 * unit_);
        pen_.line(at - tick, at + tick);
    }

    void paintCoil(Vec2 from, Vec2 to, int bends) {
        const Vec2 side = perpendicular(slideDirection({from, to})) * (1.3 * unit_);
        Points points{from, lerp(from, to, 0.15)};
        for (int i = 0; i < bends; ++i) {
            points.push_back(lerp(from, to, 0.15 + 0.7 * (i + 0.5) / bends) + side * (i % 2 == 0 ? 1 : -1));
        }
        points.insert(points.end(), {lerp(from, to, 0.85), to});
        pen_.path(points, false);
    }

    /// Marks a Joint that is fixed to the StaticBody, which would otherwise look like a Joint between Bodies.
    void markGround(Vec2 at) {
        if (world_.at(joint_.bodyA).is<StaticBody>() || world_.at(joint_.bodyB).is<StaticBody>()) {
            for (const double across : {-1.5, -0.5, 0.5, 1.5}) {
                pen_.line(at + Vec2{across * unit_, 0}, at + Vec2{across + 1, -1.4} * unit_);
            }
        }
    }

    void paintWeld() {
        for (const Id end : {joint_.bodyA, joint_.bodyB}) {
            if (world_.at(end).is<Body>()) {
                pen_.dashedLine(a_, view_(world_.at(end).position));
            }
        }
        pen_.path(Rect::around(a_, 1.9 * unit_).corners(), true);
        markGround(a_ - Vec2{0, 1.9 * unit_});
        pen_.stamp(Stamp::Cross, b_, 1.5 * size_);
    }

    /// Shows which way the motor turns B.
    void paintTurning() {
        if (isDriven()) {
            const Points points =
                arc(b_, 3.8 * unit_, joint_.motorSpeed > 0 ? 20 : 160, std::copysign(140, joint_.motorSpeed));
            pen_.path(points, false);
            paintArrow(pen_, points[points.size() - 3], points.back());
        }
    }

    void paintSlide() {
        const Vec2 heading = slideDirection({a_, b_});
        pen_.dashedLine(a_, a_ + heading * std::max(distance(a_, b_), joint_.max * view_.xAxis.x));
        paintTick(a_, heading, joint_.min);
        paintTick(a_, heading, joint_.max);
        pen_.stamp(Stamp::Dot, a_, size_);
    }

    void paintPivot() {
        if (joint_.isLimited()) {
            const double rest = restHeadingOf(world_, joint_);
            const double lower =
                std::isfinite(joint_.lower) ? joint_.lower : std::min(joint_.upper, 0.0) - 90;
            const double upper =
                std::isfinite(joint_.upper) ? joint_.upper : std::max(joint_.lower, 0.0) + 90;
            const Points points =
                std::isfinite(upper - lower) ? arc(a_, dial_, rest + lower, upper - lower) : Points{a_};
            pen_.path(points, false);
            pen_.line(std::isfinite(joint_.lower) ? a_ : points.front(), points.front());
            pen_.line(std::isfinite(joint_.upper) ? a_ : points.back(), points.back());
        }
        paintTurning();
        pen_.stamp(Stamp::Ring, a_, 2 * size_);
        pen_.stamp(Stamp::Dot, b_, 0.6 * size_);
    }

    void paintGroove() {
        const Vec2 end = view_(grooveEndOf(world_, element_));
        Points slot = arc(end, 1.3 * unit_, angleOf(end - a_) - 90, 180);
        std::ranges::copy(arc(a_, 1.3 * unit_, angleOf(end - a_) + 90, 180), std::back_inserter(slot));
        pen_.path(slot, true);
    }

    /// Draws a rail with a block on it.
    void paintPiston() {
        const Vec2 axis = axisOf(world_, joint_);
        for (const auto& [limit, sign] : {std::pair(joint_.lower, -1.0), std::pair(joint_.upper, 1.0)}) {
            if (std::isfinite(limit)) {
                pen_.line(b_, along(a_, axis, limit));
                paintTick(a_, axis, limit);
            } else {
                pen_.dashedLine(b_, b_ + axis * (sign * dial_));
            }
        }
        pen_.path(Transform::pose(b_, angleOf(axis)).map(Rect::centred({}, Vec2{4, 2.4} * unit_).corners()),
                  true);
        if (isDriven()) {
            const Vec2 beside = b_ - perpendicular(axis) * (2.8 * unit_);
            const Vec2 reach = axis * std::copysign(2.5 * unit_, joint_.motorSpeed);
            paintArrow(pen_, beside - reach, beside + reach);
        }
    }

    /// Draws a hub on a spring.
    void paintWheel() {
        const Vec2 axis = axisOf(world_, joint_);
        const Vec2 top = a_ - axis * dial_;
        paintCoil(top, b_ - axis * (1.4 * unit_), 4);
        paintTick(top, axis, 0);
        for (const double limit : {joint_.lower, joint_.upper}) {
            if (std::isfinite(limit)) {
                pen_.line(a_, along(a_, axis, limit));
                paintTick(a_, axis, limit);
            }
        }
        markGround(top);
        paintTurning();
        pen_.stamp(Stamp::Ring, b_, 2 * size_);
    }

    void paintPulley() {
        pen_.path(view_.map(lineOfJoint(world_, element_)), false);
        for (const Vec2 wheel : {joint_.overA, joint_.overB}) {
            pen_.stamp(Stamp::Ring, view_(wheel), 2 * size_);
        }
        pen_.stamp(Stamp::Dot, a_, size_);
    }

    /// Draws two meshed cogs between the Bodies, or for a belt two rings with lines between them.
    void paintGear() {
        const Vec2 heading = slideDirection({a_, b_});
        const Vec2 middle = lerp(a_, b_, 0.5);
        pen_.dashedLine(a_, b_);
        for (const double side : {-1.0, 1.0}) {
            const Vec2 centre = middle + heading * (side * 1.7 * unit_);
            const Vec2 across = perpendicular(heading) * (side * 1.3 * unit_);
            if (joint_.ratio < 0) {
                pen_.path(arc(centre, 1.3 * unit_, 0, 360), false);
                pen_.line(middle + across - heading * (1.7 * unit_),
                          middle + across + heading * (1.7 * unit_));
                continue;
            }
            Points teeth;
            for (int i = 0; i < 24; ++i) {
                teeth.push_back(centre + direction(angleOf(heading) + 15 * i + 15 * side) *
                                             ((i % 4 < 2 ? 2 : 1.35) * unit_));
            }
            pen_.path(teeth, true);
        }
    }

    /// Draws a diamond where the Motor drives B.
    void paintMotor() {
        if (world_.at(joint_.bodyA).is<Body>()) {
            pen_.dashedLine(view_(world_.at(joint_.bodyA).position), a_);
        }
        pen_.path(regularPolygon(a_, {3.4 * unit_, 0}, 4), true);
        if (distance(a_, b_) > 5 * unit_) {
            paintArrow(pen_, b_, a_ - normalized(a_ - b_) * (3.4 * unit_));
        }
    }

    Pen& pen_;
    const World& world_;
    const Element& element_;
    const Joint& joint_;
    const Transform& view_;
    Vec2 a_;
    Vec2 b_;
    double size_; ///< The size of a dot, in pixels of the interface.
    double unit_; ///< The size of a dot, in pixels of the picture.
    double dial_;
};

} // namespace

void paintJointGlyph(Pen& pen, const World& world, const Element& joint, const Transform& toPicture) {
    Glyph(pen, world, joint, toPicture).paint();
}

void paintStrain(Pen& pen, Vec2 centre, double strain) {
    const double radius = 9 * pen.pixelRatio();
    pen.color = {0.08, 0.09, 0.11, 0.45};
    pen.width = 2.5;
    pen.path(arc(centre, radius, 0, 360), false);
    pen.color = {std::min(1.0, 0.25 + 1.5 * strain), std::min(0.85, 1.6 - 1.45 * strain), 0.25};
    pen.path(arc(centre, radius, -90, 360 * strain), false);
}

void paintArrow(Pen& pen, Vec2 from, Vec2 to) {
    const Vec2 back = normalized(from - to) * (5 * pen.pixelRatio());
    pen.line(from, to);
    pen.line(to, to + back + perpendicular(back) * 0.8);
    pen.line(to, to + back - perpendicular(back) * 0.8);
}

} // namespace orb
