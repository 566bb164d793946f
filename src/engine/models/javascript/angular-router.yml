package: "@angular/router"
types:
  Snapshot: [ActivatedRoute.new.snapshot, ActivatedRouteSnapshot.new]
  Stream: [ActivatedRoute.new.~params|paramMap|queryParams|queryParamMap|fragment, ^Stream.pipe.result]
sources:
  - { on: Snapshot, at: ~params|paramMap|queryParams|queryParamMap|fragment, in: url, origin: browser }
  - { on: Stream, at: [subscribe.arg0.param0, subscribe.arg0.next.param0], in: url, origin: browser }
