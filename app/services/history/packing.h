// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/text.h"

#include <bit>
#include <cstring>
#include <span>

namespace netdojo {

// Numbers in bulk, as bytes. Packer and Unpacker have the same calls, so one function describes a layout for both.
// Lists are stored a byte plane at a time, which puts like bytes together for Zstandard.

static_assert(std::endian::native == std::endian::little);

InputError damagedRun();

class Packer
{
public:
    template <class Value>
    void value(const Value& item)
    {
        planes(&item, 1, sizeof item, sizeof item);
    }
    template <class Items>
    void length(const Items& items)
    {
        value(static_cast<std::uint64_t>(items.size()));
    }
    /// One member of every item, after length().
    template <class Items, class Member>
    void member(const Items& items, Member of)
    {
        if (!items.empty()) {
            planes(&std::invoke(of, items.front()), items.size(), sizeof(std::invoke(of, items.front())),
                   sizeof items.front());
        }
    }
    /// Numbers in rows of `columns`.
    template <class Value>
    void list(const std::vector<Value>& items, std::size_t columns = 1)
    {
        length(items);
        planes(items.data(), items.size() / columns, columns * sizeof(Value), columns * sizeof(Value));
    }
    void text(const std::string& item)
    {
        length(item);
        m_bytes += item;
    }

    std::string compressed() const;

private:
    void planes(const void* first, std::size_t count, std::size_t width, std::size_t stride);

    std::string m_bytes;
};

/// Throws damagedRun() where the bytes do not fit the layout.
class Unpacker
{
public:
    explicit Unpacker(std::string_view compressed);

    template <class Value>
    void value(Value& item)
    {
        planes(&item, 1, sizeof item, sizeof item, std::is_same_v<Value, bool>);
    }
    template <class Items>
    void length(Items& items)
    {
        items.resize(readLength());
    }
    template <class Items, class Member>
    void member(Items& items, Member of)
    {
        if (!items.empty()) {
            auto& first = std::invoke(of, items.front());
            planes(&first, items.size(), sizeof first, sizeof items.front(), std::is_same_v<decltype(first), bool&>);
        }
    }
    template <class Value>
    void list(std::vector<Value>& items, std::size_t columns = 1)
    {
        length(items);
        planes(items.data(), items.size() / columns, columns * sizeof(Value), columns * sizeof(Value), false);
    }
    void text(std::string& item) { item = take(readLength()); }

private:
    std::size_t readLength();
    std::string_view take(std::size_t size);
    void planes(void* first, std::size_t count, std::size_t width, std::size_t stride, bool areFlags);

    std::string m_bytes;
    std::size_t m_position = 0;
};

} // namespace netdojo
