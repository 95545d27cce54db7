#pragma once

#include "engine/base/result.h"
#include "engine/model/values/property.h"

/// Values as text, whatever the locale.
namespace orb {

/// The shortest plain decimal that reads back exactly: no exponent, and no "-0".
std::string formatNumber(double number);

/// The canonical spelling. An unset value has none.
std::string formatValue(const PropertyInfo& property, const Value& value);

/// Takes exponents, a plus sign and "inf", but not NaN.
Result<double> parseNumber(std::string_view text);

/// Takes any ordinary spelling, and only a value that `checkValue` passes.
Result<Value> parseValue(const PropertyInfo& property, std::string_view text);

/// The same two for an override, which can also say "unset".
Result<Value> parseOverride(const PropertyInfo& property, std::string_view text);
std::string spellOverride(const PropertyInfo& property, const Value& value);

/// Whether the property may hold the value, which must be of its kind.
Result<> checkValue(const PropertyInfo& property, const Value& value);

/// The numbers of a Number, Vector, Color, Box or Region, as they are spelled.
std::vector<double> numbersOf(const Value& value);

/// The reverse of `numbersOf`.
Value fromNumbers(ValueKind kind, std::span<const double> numbers);

/// How many numbers spell a value of that kind; 0 if it is not spelled with a fixed count.
std::size_t numberCount(ValueKind kind);

} // namespace orb
