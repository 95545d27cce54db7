#include "engine/model/values/arithmetic.h"

#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"

#include <cctype>
#include <cmath>

namespace orb {

namespace {

constexpr double unreadable = std::numeric_limits<double>::quiet_NaN();

/// Recursive descent. Anything that cannot be read becomes NaN, which spreads to the result.
class Calculator {
public:
    explicit Calculator(std::string_view text) : rest_(text) {}

    double whole() {
        const double value = sum();
        return trimmed(rest_).empty() ? value : unreadable;
    }

private:
    bool take(std::string_view token) {
        rest_ = trimmed(rest_);
        const bool isThere = rest_.starts_with(token);
        rest_.remove_prefix(isThere ? token.size() : 0);
        return isThere;
    }

    bool takeMinus() { return take("-") || take("−"); }

    double sum() {
        double value = product();
        while (true) {
            if (take("+")) {
                value += product();
            } else if (takeMinus()) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    double product() {
        double value = factor();
        while (true) {
            if (take("*") || take("×")) {
                value *= factor();
            } else if (take("/")) {
                const double divisor = factor();
                value = divisor == 0 ? unreadable : value / divisor;
            } else {
                return value;
            }
        }
    }

    double factor() {
        if (takeMinus()) {
            return -factor();
        }
        if (take("+")) {
            return factor();
        }
        if (take("(")) {
            const double value = sum();
            return take(")") ? value : unreadable;
        }
        return take("∞") ? infinity : number();
    }

    double number() {
        std::string digits;
        for (; !rest_.empty(); rest_.remove_prefix(1)) {
            const char next = rest_.front();
            const bool signsExponent =
                (next == '-' || next == '+') && (digits.ends_with('e') || digits.ends_with('E'));
            if (std::isalnum(static_cast<unsigned char>(next)) == 0 && next != '.' && next != ',' &&
                !signsExponent) {
                break;
            }
            digits += next == ',' ? '.' : next;
        }
        return parseNumber(digits).value_or(unreadable);
    }

    std::string_view rest_;
};

} // namespace

Result<double> evaluate(std::string_view text) {
    constexpr std::size_t longest = 1000; // Bounds the recursion.
    const double value = text.size() > longest ? unreadable : Calculator(text).whole();
    if (std::isnan(value)) {
        return failure("{} is not a number or a sum, such as 1.5 or 64*3", inQuotes(text));
    }
    // Fifteen figures drop the noise of binary fractions: 0.1+0.2 is 0.3.
    return parseNumber(text).value_or(parseNumber(fmt::format("{:.15g}", value)).value_or(value));
}

} // namespace orb
