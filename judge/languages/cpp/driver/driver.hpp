// Makes the calls of each input; see execution/runtime/protocol.py. It stands before the solution's
// code, out of reach of its macros; JUDGE_CALLS after that code says what there is to call.
#pragma once
#include "values.hpp"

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

inline std::string null() { return "null"; }

inline std::string field(const Later& value) {
    try {
        return '\t' + value();
    } catch (Unusable) {
        return "\t!the result is of a type that the site would not accept";
    }
}

// Converts itself to whatever type the parameter that it is passed to has.
template <class Owner> struct Argument {
    Json json;
    Later show = null;

    template <class T, class V = std::remove_cv_t<T>, class = std::enable_if_t<!std::is_same_v<V, Owner>>>
    operator T&() {
        Aside aside(*json.at == '[' || *json.at == '{');
        std::shared_ptr<V> value(new V(decode<V>(json)));
        show = [value] { return judge_driver::encode(*value); };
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

    std::map<size_t, std::function<Owner*(Arguments&)>> constructors;
    std::map<std::pair<std::string, size_t>, std::function<Later(Owner&, Arguments&)>> methods;

    template <size_t... I> void constructor(std::index_sequence<I...>) {
        if constexpr (std::is_constructible_v<Owner, Reference<I>...>)
            constructors[sizeof...(I)] = [](Arguments& given) { return new Owner(given[I]...); };
    }

    template <class Call, size_t... I> void method(const char* name, Call call, void*, std::index_sequence<I...>) {
        if constexpr (std::is_invocable_v<Call, Owner&, Reference<I>...>)
            methods[{name, sizeof...(I)}] = [call](Owner& owner, Arguments& given) {
                return result_of(call, owner, given[I]...);
            };
    }

    // The method's own parameter types decide. Where overloads leave them open, the declared ones do.
    template <class Call, class... Declared, size_t... I>
    void method(const char* name, Call call, std::tuple<Declared...>*, std::index_sequence<I...> each) {
        constexpr bool is_plain = std::is_invocable_v<Call, Owner&, Reference<I>...>;
        constexpr bool is_declared = sizeof...(Declared) == sizeof...(I) && std::is_invocable_v<Call, Owner&, Declared&...>;
        static_assert(is_plain || is_declared, "no such class or method: none is public with this name and these parameters");
        if constexpr (is_plain) method(name, call, (void*)nullptr, each);
        else if constexpr (is_declared)
            methods[{name, sizeof...(I)}] = [call](Owner& owner, Arguments& given) {
                return result_of(call, owner, given[I].operator Declared&()...);
            };
    }

    std::string answer(Json names_field, Json lists) {
        auto names = decode<std::vector<std::string>>(names_field);
        std::vector<Arguments> given;
        std::vector<decltype(methods.begin())> chosen;
        for (Json list : lists.items()) {
            const std::string& name = names[given.size()];
            given.emplace_back();
            for (Json item : list.items()) given.back().push_back({item});
            chosen.push_back(methods.find({name, given.back().size()}));
            if (given.size() > 1 ? chosen.back() == methods.end() : !constructors.count(given[0].size()))
                throw std::invalid_argument("no such class or method: " + name);
        }
        std::vector<Later> results;
        spent = -std::clock();
        Owner* owner = constructors[given[0].size()](given[0]);
        for (size_t i = 1; i < names.size(); ++i) results.push_back(chosen[i]->second(*owner, given[i]));
        spent += std::clock();
        std::string reply;
        for (auto& result : results) reply += field(result);
        if (shows_arguments)
            for (auto& argument : given.back()) reply += field(argument.show);
        return reply;
    }
};

struct NoOwner {};

std::string answer(Json names, Json lists);

}  // namespace judge_driver

int main() {
    using namespace judge_driver;
    std::ifstream task("/dev/fd/60");
    std::ofstream notes("/dev/fd/61", std::ios::app);
    std::string line;
    std::getline(task, line);
    shows_arguments = line.find("\"shows_arguments\":true") != line.npos;
    while (std::getline(task, line)) {
        Json names{line.c_str()}, lists{names.end() + 1};
        table_in = lists.end() + 1;
        nodes_in.clear();
        table_out.clear();
        std::string values = answer(names, lists), table;
        for (auto& [name, rows] : table_out) table += ",\"" + name + "\":[" + rows.text.substr(1) + ']';
        notes << "reply\t" << double(spent) / CLOCKS_PER_SEC << "\t{" << table.erase(0, 1) << '}' << values << std::endl;
    }
}

#define JUDGE_CONSTRUCTOR(count) judge_calls.constructor(std::make_index_sequence<count>());
#define JUDGE_METHOD(name, scope, count, Declared) \
    judge_calls.method(#name, [](auto& judge_owner, auto&... judge_values) -> decltype(scope name(judge_values...)) { \
        return scope name(judge_values...); \
    }, (Declared*)nullptr, std::make_index_sequence<count>());
#define JUDGE_CALLS(Owner, ...) \
    std::string judge_driver::answer(Json judge_names, Json judge_lists) { \
        Callable<Owner> judge_calls; \
        __VA_ARGS__ \
        return judge_calls.answer(judge_names, judge_lists); \
    }
