#include "editor/ui/dialogs/preview_dialog.h"

#include "editor/core/commands/selection_commands.h"
#include "editor/core/document/tentative_edit.h"
#include "editor/core/operations/geometry/reshape.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/files/prompts.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/number_field.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/values/arithmetic.h"
#include "engine/model/values/text.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

namespace orb {

namespace {

/// A mark over the canvas that can be dragged. It is a window of the dialog, since the dialog blocks the
/// canvas.
class PointHandle : public QWidget {
public:
    PointHandle(QDialog& dialog, std::function<void(QPointF)> dragged)
        : QWidget(&dialog, Qt::Tool | Qt::FramelessWindowHint | Qt::WindowDoesNotAcceptFocus),
          dragged_(std::move(dragged)) {
        setFixedSize(18, 18);
        setMask(QRegion(rect(), QRegion::Ellipse));
        setCursor(Qt::SizeAllCursor);
        setAttribute(Qt::WA_ShowWithoutActivating);
        setToolTip("Drag the centre");
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), theme().accent);
        painter.setPen(QPen(Qt::white, 2));
        painter.drawLine(9, 3, 9, 15);
        painter.drawLine(3, 9, 15, 9);
    }

    void mouseMoveEvent(QMouseEvent* event) override { dragged_(event->globalPosition()); }

private:
    std::function<void(QPointF)> dragged_;
};

class PreviewDialog : public QDialog {
public:
    PreviewDialog(const Shell& shell, const QString& title, const std::vector<Knob>& parameters,
                  PreviewedOperation operation)
        : QDialog(&shell.window), document_(shell.workspace.document()),
          roots_(rootsOf(document_.world(), document_.selection().ids)),
          operation_(std::make_shared<const PreviewedOperation>(std::move(operation))),
          edit_(document_, title.toStdString()) {
        setObjectName("preview");
        setWindowTitle(title);
        setMinimumWidth(280);
        auto* form = new QFormLayout(this);
        for (const Knob& parameter : parameters) {
            values_.push_back(parameter.value);
            form->addRow(parameter.label, parameter.isSwitch ? makeSwitch(values_.size() - 1)
                                                             : makeField(parameter, values_.size() - 1));
        }
        if (const auto point = std::ranges::find_if(parameters, &Knob::startsPoint);
            point != parameters.end()) {
            addHandle(shell.canvas, static_cast<std::size_t>(point - parameters.begin()));
        }
        status_->setWordWrap(true);
        status_->setMinimumHeight(2 * fontMetrics().height());
        form->addRow(status_);
        form->addRow(buttons_);
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        if (auto* first = findChild<NumberField*>()) {
            first->setFocus(Qt::TabFocusReason);
            first->selectAll();
        }
        adjustSize();
        move(shell.canvas.mapToGlobal(QPoint(shell.canvas.width() - width() - 16, 16)));
        edit_.onOutcome([this] { showOutcome(); });
        preview();
    }

    void accept() override {
        if (buttons_->button(QDialogButtonBox::Ok)->isEnabled()) {
            QDialog::accept();
            edit_.commit({.isAllOrNothing = true});
        }
    }

    void reject() override {
        edit_.cancel();
        QDialog::reject();
    }

protected:
    /// Takes Enter and Esc for the dialog, since a field would consume them.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter) {
            return false;
        }
        key == Qt::Key_Escape ? reject() : accept();
        return true;
    }

private:
    void addHandle(Canvas& canvas, std::size_t index) {
        const Transform toCanvas = canvas.toCanvasFrom(document_.activeSpace());
        auto* handle = new PointHandle(*this, [=, this, &canvas](QPointF global) {
            const QPointF place = canvas.mapFromGlobal(global);
            const Vec2 point = toCanvas.inverse()({place.x(), place.y()});
            emit fields_.at(index)->numberEntered(std::round(point.x));
            emit fields_.at(index + 1)->numberEntered(std::round(point.y));
        });
        placeHandle_ = [=, this, &canvas] {
            const Vec2 place = toCanvas({values_[index], values_[index + 1]});
            const QPointF point(place.x, place.y);
            const bool isInView = QRectF(canvas.rect()).contains(point);
            if (isInView) {
                handle->move(canvas.mapToGlobal(point).toPoint() - QPoint(9, 9));
            }
            handle->setVisible(isInView && isVisible());
        };
        QMetaObject::invokeMethod(this, placeHandle_, Qt::QueuedConnection);
    }

    QWidget* makeSwitch(std::size_t index) {
        auto* box = new QCheckBox;
        box->setChecked(values_[index] != 0);
        connect(box, &QCheckBox::toggled, this, [this, index](bool isOn) {
            values_[index] = isOn ? 1 : 0;
            preview();
        });
        return box;
    }

    QWidget* makeField(const Knob& parameter, std::size_t index) {
        auto* field = new NumberField(parameter.unit, parameter.step);
        field->setAccessibleName(parameter.label);
        field->displayNumber(parameter.value);
        field->installEventFilter(this);
        fields_[index] = field;
        const auto set = [=, this](double number) {
            values_[index] = std::clamp(parameter.step == 1 ? std::round(number) : number, parameter.least,
                                        parameter.most);
            field->displayNumber(values_[index]);
            preview();
        };
        field->bind([this, index] { return values_[index]; }, set);
        connect(field, &QLineEdit::textEdited, this,
                [set](const QString& text) { evaluate(text.toStdString()).map(set); });
        return field;
    }

    void preview() {
        placeHandle_();
        edit_.attempt([operation = operation_, roots = roots_, values = values_](Transaction& edit) {
            (*operation)(edit, roots, values);
        });
        if (edit_.isBehind()) {
            showOutcome();
        }
    }

    void showOutcome() {
        const Result<>& outcome = edit_.outcome();
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(edit_.isBehind() || outcome);
        status_->setText(
            edit_.isBehind()
                ? "Working out the preview…\nOK need not wait for it."
                : toQString(outcome ? fmt::format("From {}\nto {}", before_, tally()) : outcome.error()));
    }

    std::string tally() const {
        const World& world = document_.world();
        const Ids shapes = shapesAmong(world, rootsOf(world, document_.selection().ids));
        std::size_t points = 0;
        for (const Id shape : shapes) {
            points += world.at(shape).as<Shape>().points.size();
        }
        return fmt::format("{} with {}", counted(shapes.size(), "Shape"), counted(points, "point"));
    }

    Document& document_;
    Ids roots_;
    std::string before_ = tally();
    std::shared_ptr<const PreviewedOperation> operation_;
    TentativeEdit edit_;
    std::vector<double> values_;
    std::map<std::size_t, NumberField*> fields_; ///< By the index of their values.
    std::function<void()> placeHandle_ = [] {};
    QLabel* status_ = plainLabel({}, "dim");
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

void runWithPreview(const Shell& shell, const QString& title, const std::vector<Knob>& parameters,
                    const PreviewedOperation& operation) {
    if (!rootsOf(shell.workspace.world(), shell.workspace.document().selection().ids).empty()) {
        openDialog(new PreviewDialog(shell, title, parameters, operation));
    }
}

} // namespace orb
