find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)

find_library(CADICAL_LIBRARY cadical REQUIRED)
add_library(cadical::cadical INTERFACE IMPORTED)
target_link_libraries(cadical::cadical INTERFACE ${CADICAL_LIBRARY})

find_library(HARU_LIBRARY hpdf REQUIRED)
add_library(haru::haru INTERFACE IMPORTED)
target_link_libraries(haru::haru INTERFACE ${HARU_LIBRARY})
