#pragma once

#include "engine/base/result.h"
#include "engine/model/values/property.h"

/// Converts values to and from text, independently of the locale.
namespace orb {

/// The shortest plain decimal that reads back exactly: no exponent, and no "-0".
std::string formatNumber(double number);

/// Returns the value's canonical spelling. An unset value has no spelling.
std::string formatValue(const PropertyInfo& property, const Value& value);

/// Takes exponents, a plus sign and "inf", but not NaN.
Result<double> parseNumber(std::string_view text);

/// Parse and format the text of a NumberList.
Result<std::vector<double>> parseNumberList(std::string_view text);
std::string formatNumberList(std::span<const double> numbers);

/// Takes any ordinary spelling, and only a value that `checkValue` passes.
Result<Value> parseValue(const PropertyInfo& property, std::string_view text);

/// Parse and format the value of an override, which can also be "unset".
Result<Value> parseOverride(const PropertyInfo& property, std::string_view text);
std::string spellOverride(const PropertyInfo& property, const Value& value);

/// Whether the property may hold the value, which must be of its kind.
Result<> checkValue(const PropertyInfo& property, const Value& value);

/// The numbers of a Number, Vector, Color, Box or Region, as they are spelled.
std::vector<double> numbersOf(const Value& value);

/// The reverse of `numbersOf`.
Value fromNumbers(ValueKind kind, std::span<const double> numbers);

/// How many numbers spell a value of `kind`; 0 if the count is not fixed.
std::size_t numberCount(ValueKind kind);

} // namespace orb
