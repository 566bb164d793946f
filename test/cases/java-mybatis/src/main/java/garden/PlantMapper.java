package garden;

import java.util.List;
import org.apache.ibatis.annotations.*;

@Mapper
public interface PlantMapper {
    @Select("SELECT name FROM plants WHERE genus = '${genus}'") // expect: CWE-89
    List<String> ofGenus(String genus);

    @Select("SELECT name FROM plants WHERE bed = ${bed} AND genus = #{genus}")
    List<String> inBed(@Param("bed") int number, @Param("genus") String genus);

    List<String> withIds(@Param("ids") List<String> ids);

    List<String> search(Search search);
}
