#include "editor/ui/widgets/number_field.h"

#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/values/arithmetic.h"
#include "engine/model/values/value_text.h"

#include <QKeyEvent>
#include <QMetaMethod>
#include <QPainter>

namespace orb {

namespace {

QFont unitFont(QFont font) {
    font.setPixelSize(11);
    return font;
}

/// Formats `number` with `decimals` decimals, or with `decimals + 1` significant figures if it is below 1.
QString shortText(double number, int decimals) {
    if (std::isinf(number)) {
        return number > 0 ? "∞" : "-∞";
    }
    if (std::abs(number) < 1e-10) {
        return "0"; // A value this small is rounding noise from the simulation.
    }
    const std::string digits = std::abs(number) < 1 ? fmt::format("{:.{}g}", number, decimals + 1)
                                                    : fmt::format("{:.{}f}", number, decimals);
    return toQString(formatNumber(parseNumber(digits).value_or(number)));
}

} // namespace

NumberField::NumberField(QString unit, double step) : unit_(std::move(unit)), step_(step) {
    setShowsUnit(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::SizeHorCursor);
    connect(this, &TextField::entered, this, [this](const QString& text) {
        const QString typed = text.trimmed();
        const bool isChange = !typed.isEmpty() && QString("*/+").contains(typed.front()) &&
                              isSignalConnected(QMetaMethod::fromSignal(&NumberField::changeEntered));
        if (isChange && evaluate("1" + typed.toStdString())) {
            emit changeEntered([rest = typed.toStdString()](double old) {
                return evaluate(fmt::format("({}){}", formatNumber(old), rest)).value_or(old);
            });
            return;
        }
        const Result<double> number = evaluate(text.toStdString());
        if (number) {
            emit numberEntered(*number);
        } else if (text.trimmed().isEmpty()) {
            emit cleared();
        } else {
            emit refused(number.error());
        }
    });
}

void NumberField::bind(const std::function<double()>& value, const std::function<void(double)>& set) {
    const auto start = std::make_shared<std::optional<double>>();
    connect(this, &NumberField::numberEntered, this, set);
    connect(this, &NumberField::scrubbed, this, [=](double amount) {
        *start = start->value_or(value());
        set(**start + amount);
    });
    connect(this, &NumberField::scrubEnded, this, [=](bool isKept) {
        if (!isKept && *start) {
            set(**start);
        }
        start->reset();
    });
}

void NumberField::displayNumber(double number) {
    content_ = number;
    fit();
}

void NumberField::displayWord(const QString& word) {
    content_ = word;
    fit();
}

void NumberField::setShowsUnit(bool showsUnit) {
    const int room = showsUnit ? QFontMetrics(unitFont(font())).horizontalAdvance(unit_) : 0;
    if (room != textMargins().right()) {
        setTextMargins(0, 0, room, 0);
    }
}

void NumberField::fit() {
    constexpr int frameAndGap = 15;
    const auto fitsBeside = [&](const QString& text, int unitWidth) {
        return fontMetrics().horizontalAdvance(text) <= width() - unitWidth - frameAndGap;
    };
    const auto* whole = std::get_if<double>(&content_);
    setShowsUnit(whole == nullptr || unit_.size() <= 2 ||
                 fitsBeside(shortText(std::round(*whole), 0),
                            QFontMetrics(unitFont(font())).horizontalAdvance(unit_)));
    if (const auto* word = std::get_if<QString>(&content_)) {
        // Leave room for the widest axis label, so that the fields of one value agree.
        const int unitWidth = std::max(textMargins().right(), fontMetrics().horizontalAdvance('w'));
        display({}, fitsBeside(*word, unitWidth) ? *word : "–");
        return;
    }
    const auto fits = [&](const QString& text) { return fitsBeside(text, textMargins().right()); };
    const double number = std::get<double>(content_);
    QString text = shortText(number, 2);
    for (int decimals = 1; decimals >= 0 && !hasFocus() && !fits(text); --decimals) {
        text = shortText(number, decimals);
    }
    // A number that loses its last digits would read as a smaller one.
    if (std::abs(number) >= 100'000 && !hasFocus() && !fits(text)) {
        text = toQString(fmt::format("{:.1e}", number)).replace("e+0", "e").remove('+');
    }
    const bool isTraceOfMotion = std::abs(number) < 0.001 && !hasFocus() && !fits(text);
    display(isTraceOfMotion ? "≈0" : text);
}

void NumberField::resizeEvent(QResizeEvent* event) {
    TextField::resizeEvent(event);
    fit();
}

bool NumberField::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        setCursor(event->type() == QEvent::FocusIn ? Qt::IBeamCursor : Qt::SizeHorCursor);
        if (event->type() == QEvent::FocusOut) {
            endScrub(true);
        }
        fit();
    }
    return TextField::event(event);
}

void NumberField::paintEvent(QPaintEvent* event) {
    TextField::paintEvent(event);
    if (textMargins().right() == 0) {
        return;
    }
    QPainter painter(this);
    painter.setFont(unitFont(font()));
    painter.setPen(theme().dim);
    painter.drawText(rect().adjusted(0, 1, -6, 0), Qt::AlignRight | Qt::AlignVCenter, unit_);
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (amount_) {
        if (event->key() == Qt::Key_Escape) {
            endScrub(false);
            returnFocusToCanvas(*this);
        }
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        deliver();
        emit scrubbed((event->key() == Qt::Key_Up ? 1 : -1) * stepWith(event->modifiers()));
        emit scrubEnded(true);
    } else {
        TextField::keyPressEvent(event);
    }
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (hasFocus() || event->button() != Qt::LeftButton) {
        TextField::mousePressEvent(event);
    } else {
        setFocus();
        heldAt_ = event->position().x();
    }
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    constexpr double slop = 4;
    if (!heldAt_) {
        TextField::mouseMoveEvent(event);
    } else if (const double moved = std::round(event->position().x() - *heldAt_);
               amount_ || std::abs(moved) >= slop) {
        *heldAt_ += moved;
        amount_ = amount_.value_or(0) + moved * stepWith(event->modifiers());
        setCursor(Qt::SizeHorCursor);
        emit scrubbed(*amount_);
    }
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    if (amount_) {
        returnFocusToCanvas(*this);
    } else if (heldAt_) {
        selectAll();
    } else {
        TextField::mouseReleaseEvent(event);
    }
    endScrub(true);
}

double NumberField::stepWith(Qt::KeyboardModifiers modifiers) const {
    return step_ * (modifiers.testFlag(Qt::ShiftModifier) ? 10 : 1) *
           (modifiers.testFlag(Qt::ControlModifier) ? 0.1 : 1);
}

void NumberField::endScrub(bool isKept) {
    heldAt_.reset();
    if (std::exchange(amount_, std::nullopt)) {
        emit scrubEnded(isKept);
    }
}

} // namespace orb
