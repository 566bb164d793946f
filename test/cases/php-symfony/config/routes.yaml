controllers:
    resource: ../src/Controller/
    type: attribute

timetable:
    path: /timetable/{line}/{day}
    controller: App\Controller\TimetableController::show
    methods: GET
    requirements:
        day: '\d+'
