// Makes the calls of each input; see execution/runtime/protocol.py. It stands before the solution's
// code, out of reach of its macros; JUDGE_CALLS after that code says what there is to call.
#pragma once
#include "values.hpp"

#if defined(__SANITIZE_ADDRESS__)
#define JUDGE_HAS_ASAN
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define JUDGE_HAS_ASAN
#endif
#endif
extern "C" int __asan_address_is_poisoned(const volatile void*);

namespace judge_driver {

inline bool shows_arguments;
inline std::clock_t spent;

// Stops the solution's clock for as long as it lives, if the work is worth two system calls.
struct Aside {
    bool is_slow;
    Aside(bool is_slow) : is_slow(is_slow) { if (is_slow) spent += std::clock(); }
    ~Aside() { if (is_slow) spent -= std::clock(); }
};

// A value, to be written once the clock has stopped.
using Later = std::function<std::string()>;
using Fields = std::vector<std::string>;

inline std::string null() { return "null"; }

// A solution may delete the node that it was given, and showing that must not count against it.
template <class T> bool is_freed([[maybe_unused]] const T& value) {
#ifdef JUDGE_HAS_ASAN
    if constexpr (is_node<T>) return value && __asan_address_is_poisoned(value);
#endif
    return false;
}

inline std::string field(const Later& value) {
    try {
        return value();
    } catch (Unusable) {
        return "!the result is of a type that the site would not accept";
    }
}

// Converts itself to whatever type the parameter that it is passed to has.
template <class Owner> struct Argument {
    Json json;
    bool is_large;
    Later show = null;

    template <class T, class V = std::remove_cv_t<T>, class = std::enable_if_t<!std::is_same_v<V, Owner>>>
    operator T&() {
        Aside aside(*json.at == '[' || *json.at == '{' || is_large);
        std::shared_ptr<V> value(new V(decode<V>(json)));
        show = [value] { return is_freed(*value) ? null() : judge_driver::encode(*value); };
        if (is_large) release_task();
        return *value;
    }
};

template <class Call, class... Values> Later result_of(Call call, Values&... values) {
    if constexpr (std::is_void_v<decltype(call(values...))>) {
        call(values...);
        return null;
    } else if constexpr (is_node<std::decay_t<decltype(call(values...))>>) {
        auto node = call(values...);
        Aside aside(true);  // A later call may change the nodes.
        return [text = judge_driver::encode(node)] { return text; };
    } else {
        return [result = call(values...)] { return judge_driver::encode(result); };
    }
}

template <class Owner> struct Callable {
    using Arguments = std::vector<Argument<Owner>>;
    template <size_t> using Reference = Argument<Owner>&;
    using Fits = bool (*)(Arguments&);

    // Of several with one key, the first that the arguments fit is called.
    template <class Key, class Signature> struct Choices {
        struct Choice {
            std::function<Signature> call;
            Fits fits;
        };
        std::map<Key, std::vector<Choice>> all;

        void add(Key key, std::function<Signature> call, Fits fits = nullptr) { all[key].push_back({call, fits}); }

        std::function<Signature>* find(const Key& key, const std::string& name, Arguments& given) {
            for (Choice& choice : all[key])
                if (!choice.fits || choice.fits(given)) return &choice.call;
            throw std::invalid_argument("no such class or method: " + name);
        }
    };
    Choices<size_t, Owner*(Arguments&)> constructors;
    Choices<std::pair<std::string, size_t>, Later(Owner&, Arguments&)> methods;

    template <class... Declared> static bool all_fit(Arguments& given) {
        [[maybe_unused]] size_t i = 0;
        return (fits<Declared>(given[i++].json) && ...);
    }

    template <size_t... I> void constructor(void*, std::index_sequence<I...>) {
        if constexpr (std::is_constructible_v<Owner, Reference<I>...>)
            constructors.add(sizeof...(I), [](Arguments& given) { return new Owner(given[I]...); });
    }

    template <class... Declared, size_t... I> void constructor(std::tuple<Declared...>*, std::index_sequence<I...>) {
        if constexpr (std::is_constructible_v<Owner, Declared&...>)
            constructors.add(sizeof...(I), [](Arguments& given) {
                return new Owner(given[I].operator Declared&()...);
            }, all_fit<Declared...>);
    }

    template <class Call, class... Declared, size_t... I>
    void overload(const char* name, Call call, std::tuple<Declared...>*, std::index_sequence<I...>, Fits fits = all_fit<Declared...>) {
        if constexpr (std::is_invocable_v<Call, Owner&, Declared&...>)
            methods.add({name, sizeof...(I)}, [call](Owner& owner, Arguments& given) {
                return result_of(call, owner, given[I].operator Declared&()...);
            }, fits);
    }

    template <class Call, size_t... I> void method(const char* name, Call call, void*, std::index_sequence<I...>) {
        if constexpr (std::is_invocable_v<Call, Owner&, Reference<I>...>)
            methods.add({name, sizeof...(I)}, [call](Owner& owner, Arguments& given) {
                return result_of(call, owner, given[I]...);
            });
    }

    // The method's own parameter types decide. Where overloads leave them open, the declared ones do.
    template <class Call, class... Declared, size_t... I>
    void method(const char* name, Call call, std::tuple<Declared...>* types, std::index_sequence<I...> each) {
        constexpr bool is_plain = std::is_invocable_v<Call, Owner&, Reference<I>...>;
        constexpr bool is_declared = sizeof...(Declared) == sizeof...(I) && std::is_invocable_v<Call, Owner&, Declared&...>;
        static_assert(is_plain || is_declared, "no such class or method: none is public with this name and these parameters");
        if constexpr (is_plain) method(name, call, (void*)nullptr, each);
        else if constexpr (is_declared) overload(name, call, types, each, nullptr);
    }

    Fields answer(Json names_field, Json lists) {
        auto names = decode<std::vector<std::string>>(names_field);
        std::vector<Arguments> given;
        std::vector<std::function<Later(Owner&, Arguments&)>*> chosen;
        for (Json list = lists.first(); list.is_item(); list = list.next()) {
            const std::string& name = names[given.size()];
            Arguments& arguments = given.emplace_back();
            for (Json item = list.first(), next; item.is_item(); item = next) {
                next = item.next();
                size_t size = *item.at == '{' ? table_in.size() : next.at - item.at;
                arguments.push_back({item, size > 1 << 16});
            }
            if (given.size() > 1) chosen.push_back(methods.find({name, arguments.size()}, name, arguments));
        }
        auto& construct = *constructors.find(given[0].size(), names[0], given[0]);
        std::vector<Later> results;
        results.reserve(chosen.size());
        spent = -std::clock();
        Owner* owner = construct(given[0]);
        for (size_t i = 0; i < chosen.size(); ++i) results.push_back((*chosen[i])(*owner, given[i + 1]));
        spent += std::clock();
        Fields reply;
        for (auto& result : results) reply.push_back(field(result));
        if (shows_arguments)
            for (auto& argument : given.back()) reply.push_back(field(argument.show));
        return reply;
    }
};

struct NoOwner {};

Fields answer(Json names, Json lists);

inline double seconds(std::clock_t ticks) { return double(ticks) / CLOCKS_PER_SEC; }

inline std::string_view take_line(std::string_view& text) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(line.size() + 1);
    return line;
}

}  // namespace judge_driver

int main() {
    using namespace judge_driver;
    const int task_file = 60;
    size_t size = lseek(task_file, 0, SEEK_END);
    std::string_view rest = judge_driver::task = {(char*)mmap(nullptr, size, PROT_READ, MAP_SHARED, task_file, 0), size};
    std::ofstream notes("/dev/fd/61", std::ios::app);
    shows_arguments = take_line(rest).find("\"shows_arguments\":true") != rest.npos;
    while (!rest.empty()) {
        std::clock_t began = std::clock();
        std::string_view line = take_line(rest);
        Json names{line.data()}, lists{names.end() + 1};
        table_in = line.substr(lists.end() + 1 - line.data());
        nodes_in.clear();
        table_out.clear();
        Fields values = answer(names, lists);
        notes << "reply\t" << seconds(spent) << "\t{";
        const char* comma = "";
        for (auto& [name, rows] : table_out)
            notes << std::exchange(comma, ",") << '"' << name << "\":[" << rows.text.c_str() + 1 << ']';
        notes << '}';
        for (const std::string& value : values) notes << '\t' << value;
        notes << "\noverhead\t" << seconds(std::clock() - began - spent) << std::endl;
    }
}

#define JUDGE_CONSTRUCTOR(count, Declared) judge_calls.constructor((Declared*)nullptr, std::make_index_sequence<count>());
// `how` is method or overload.
#define JUDGE_METHOD(how, name, scope, count, Declared) \
    judge_calls.how(#name, [](auto& judge_owner, auto&... judge_values) -> decltype(scope name(judge_values...)) { \
        return scope name(judge_values...); \
    }, (Declared*)nullptr, std::make_index_sequence<count>());
#define JUDGE_CALLS(Owner, ...) \
    judge_driver::Fields judge_driver::answer(Json judge_names, Json judge_lists) { \
        Callable<Owner> judge_calls; \
        __VA_ARGS__ \
        return judge_calls.answer(judge_names, judge_lists); \
    }
