package shop.web;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.springframework.core.io.UrlResource;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

@RestController
public class FilesController implements FilesApi {
    private final Path root = Path.of("/srv/files");

    @Override
    public byte[] read(String name) throws Exception {
        Files.delete(root.resolve(name + ".lock")); // expect: CWE-22
        new UrlResource(root.resolve(name).toUri()); // expect: CWE-22
        Path log = root.resolve(name + ".log");
        confine(log);
        Files.delete(log);
        Path path = root.resolve(name).normalize();
        if (!path.startsWith(root)) throw new IllegalArgumentException();
        return Files.readAllBytes(path);
    }

    private void confine(Path path) {
        if (!path.normalize().startsWith(root)) throw new IllegalArgumentException();
    }

    private void confine(String path) {
        confine(Path.of(path));
    }

    @Override
    public void upload(MultipartFile file) throws Exception {
        Files.copy(file.getInputStream(), root.resolve(UUID.randomUUID() + ".bin"));
        file.transferTo(new File("/srv/files", file.getOriginalFilename() + ".bin")); // expect: CWE-22
    }
}
