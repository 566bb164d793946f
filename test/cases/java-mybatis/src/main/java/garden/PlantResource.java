package garden;

import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.*;
import jakarta.ws.rs.core.*;
import java.net.URI;
import java.util.List;

@Path("plants")
public class PlantResource {
    @Inject PlantMapper plants;

    @GET
    public List<String> list(@QueryParam("genus") String genus, @QueryParam("bed") int bed) {
        plants.inBed(bed, genus);
        plants.withIds(List.of(genus));
        return plants.ofGenus(genus);
    }

    @POST
    @Path("search")
    @RolesAllowed("gardener")
    public List<String> search(Search search) {
        return plants.search(search);
    }

    @GET
    @Path("{name}")
    @Produces(MediaType.TEXT_HTML)
    public Response show(@PathParam("name") String name, @Context UriInfo uri) {
        if (name.isEmpty()) return Response.seeOther(URI.create(uri.getQueryParameters().getFirst("next"))).build(); // expect: CWE-601
        return Response.ok("<h1>" + name + "</h1>").build(); // expect: CWE-79
    }
}
